import type { ErrorBody, ErrorCode, Fault } from '@/core/contract/errors';

/** No answer came from our server. What a Wi-Fi login page or a gateway sends counts as none. */
export class NoNetworkError extends Error {
  override name = 'NoNetworkError';
}

/** Our server answered with its own error body. */
export class RefusalError extends Error {
  override name = 'RefusalError';
  readonly status: number;
  readonly body: ErrorBody;

  constructor(status: number, body: ErrorBody) {
    super(`${status} ${body.code}`);
    this.status = status;
    this.body = body;
  }
}

export function isRefusal(error: unknown, code?: ErrorCode): error is RefusalError {
  return error instanceof RefusalError && (code === undefined || error.body.code === code);
}

const GENERIC_FAULT: Fault = { translationKey: 'GENERIC_ERROR' };

/** What to tell the user about any failure. It is never a raw error. */
export function faultOfError(error: unknown): Fault {
  if (error instanceof NoNetworkError) return { translationKey: 'ERROR_NO_NETWORK' };
  return (isRefusal(error) ? error.body.errorDataList[0] : undefined) ?? GENERIC_FAULT;
}
