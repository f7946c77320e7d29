import type { ErrorBody, ErrorCode, Fault } from '@/core/contract/errors';

/** No answer came from our server. What a Wi-Fi login page or a gateway sends counts as none. */
export class NoNetworkError extends Error {
  override name = 'NoNetworkError';
  /** Of the answer that came instead, if one did. */
  readonly status: number | undefined;

  constructor(message: string, options: ErrorOptions & { status?: number } = {}) {
    super(message, options);
    this.status = options.status;
  }
}

/** Our server answered, in a form that this release does not understand. */
export class UnreadableReplyError extends NoNetworkError {
  override name = 'UnreadableReplyError';
}

/** Our server answered with its own error body. */
export class RefusalError extends Error {
  override name = 'RefusalError';
  readonly status: number;
  readonly body: ErrorBody;
  /** How long the server asks to be left alone. */
  readonly retryAfterMs: number;

  constructor(status: number, body: ErrorBody, retryAfterMs = 0) {
    super(`${status} ${body.code}`);
    this.status = status;
    this.body = body;
    this.retryAfterMs = retryAfterMs;
  }
}

export function isRefusal(error: unknown, code?: ErrorCode): error is RefusalError {
  return error instanceof RefusalError && (code === undefined || error.body.code === code);
}

const GENERIC_FAULT: Fault = { translationKey: 'GENERIC_ERROR' };

/** What to tell the user about any failure. It is never a raw error. */
export function faultOfError(error: unknown): Fault {
  if (error instanceof UnreadableReplyError) return { translationKey: 'ERROR_UPDATE_NEEDED' };
  if (error instanceof NoNetworkError) return { translationKey: 'ERROR_NO_NETWORK' };
  return (isRefusal(error) ? error.body.errorDataList[0] : undefined) ?? GENERIC_FAULT;
}
