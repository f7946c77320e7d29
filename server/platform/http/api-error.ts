import type { ErrorCode, Fault } from '@/core/contract/errors';
import type { MessageKey } from '@/core/i18n/keys';

const DEFAULT_KEYS: Record<ErrorCode, MessageKey> = {
  INVALID: 'ERROR_INVALID_VALUE',
  UNAUTHENTICATED: 'ERROR_NOT_SIGNED_IN',
  FORBIDDEN: 'ERROR_FORBIDDEN',
  PASSWORD_CHANGE_REQUIRED: 'ERROR_PASSWORD_CHANGE_REQUIRED',
  NOT_FOUND: 'ERROR_NOT_FOUND',
  STALE: 'ERROR_STALE',
  DUPLICATE: 'ERROR_DUPLICATE',
  SAVED_ELSEWHERE: 'ERROR_SAVED_ELSEWHERE',
  IN_USE: 'ERROR_IN_USE',
  UNKNOWN_CURSOR: 'ERROR_UNKNOWN_CURSOR',
  OTHER_SALON: 'ERROR_OTHER_SALON',
  ERASED: 'ERROR_ERASED',
  DELETED: 'ERROR_NOT_FOUND',
  TOO_LARGE: 'ERROR_TOO_LARGE',
  KEY_REUSED: 'ERROR_KEY_REUSED',
  TOO_OFTEN: 'ERROR_TOO_OFTEN',
  INTERNAL: 'GENERIC_ERROR',
  UNAVAILABLE: 'ERROR_UNAVAILABLE',
};

/** A refusal that the caller gets as the error body. Inside a write, it undoes the write. */
export class ApiError extends Error {
  override name = 'ApiError';
  readonly code: ErrorCode;
  readonly faults: Fault[];
  /** Sent as `Retry-After`. */
  retryAfterSeconds?: number;

  constructor(code: ErrorCode, faults: Fault | Fault[] = { translationKey: DEFAULT_KEYS[code] }) {
    super(code);
    this.code = code;
    this.faults = [faults].flat();
  }
}

/** Refuses with the code's usual text, or with a text whose key the compiler checks. */
export function refuse(
  code: ErrorCode,
  translationKey: MessageKey = DEFAULT_KEYS[code],
  details: Omit<Fault, 'translationKey'> = {},
): never {
  throw new ApiError(code, { translationKey, ...details });
}
