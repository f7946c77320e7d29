import { NoNetworkError, RefusalError } from '@/device/api/errors';

/** A request to save a password may have arrived although its reply did not. */
export function explainLostReply(error: unknown): never {
  if (!(error instanceof NoNetworkError)) throw error;
  const errorDataList = [{ translationKey: 'ERROR_PASSWORD_REPLY_LOST' }];
  throw new RefusalError(401, { code: 'UNAUTHENTICATED', errorDataList });
}
