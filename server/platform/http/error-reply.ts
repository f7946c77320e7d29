import { ERROR_STATUSES, type ErrorBody, type ErrorCode } from '@/core/contract/errors';
import { ApiError } from './api-error';

/** By the `code` of an error from SQLite, PostgreSQL or the network in between. */
const CODES_BY_CAUSE: [RegExp, ErrorCode][] = [
  [/^(SQLITE_CONSTRAINT_(UNIQUE|PRIMARYKEY)|23505)$/, 'DUPLICATE'],
  [/^(SQLITE_CONSTRAINT_FOREIGNKEY|23503)$/, 'IN_USE'],
  [/^(SQLITE_(BUSY|FULL|IOERR|READONLY)|08|25006|25P03|40|53|55000|55P03|57|58)/, 'UNAVAILABLE'],
  [/^(ECONN|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|EPIPE|ENOSPC)/, 'UNAVAILABLE'],
];

export function toApiError(error: unknown): ApiError {
  if (error instanceof ApiError) return error;
  if (!(error instanceof Error)) return new ApiError('INTERNAL');
  // The PostgreSQL client gives these no code.
  if (/Connection terminated|timeout exceeded|not queryable/.test(error.message)) {
    return new ApiError('UNAVAILABLE');
  }
  const cause = 'code' in error ? String(error.code) : '';
  return new ApiError(CODES_BY_CAUSE.find(([pattern]) => pattern.test(cause))?.[1] ?? 'INTERNAL');
}

export function errorReply({ code, faults, retryAfterSeconds }: ApiError): Response {
  const body: ErrorBody = { code, errorDataList: faults };
  return new Response(JSON.stringify(body), {
    status: ERROR_STATUSES[code],
    headers: {
      'Content-Type': 'application/json',
      ...(code === 'UNAUTHENTICATED' && { 'WWW-Authenticate': 'Bearer' }),
      ...(retryAfterSeconds !== undefined && { 'Retry-After': String(retryAfterSeconds) }),
    },
  });
}
