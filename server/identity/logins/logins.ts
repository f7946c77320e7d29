import { randomUUID } from 'node:crypto';
import { callerOfLogin, type Caller } from '@server/platform/access/caller';
import { hashSecret, randomSecret } from '@server/platform/access/secrets';
import type { Row, Tx } from '@server/platform/db/tables';
import { refuse } from '@server/platform/http/api-error';
import type { Core } from '@server/platform/services';

const DAY_MS = 24 * 60 * 60 * 1000;

const expiryFrom = ({ now, settings }: Core): string =>
  new Date(now().getTime() + settings.offlineDays * DAY_MS).toISOString();

export async function startLogin(
  tx: Tx,
  core: Core,
  { accountId, gaveCode }: Pick<Row<'logins'>, 'accountId' | 'gaveCode'>,
): Promise<{ caller: Caller; refreshToken: string }> {
  const loginId = randomUUID();
  const refreshToken = randomSecret();
  await tx
    .insertInto('logins')
    .values({
      id: loginId,
      accountId,
      gaveCode,
      refreshTokenHash: hashSecret(refreshToken),
      createdAt: core.now().toISOString(),
      expiresAt: expiryFrom(core),
    })
    .execute();
  const caller = await callerOfLogin(tx, { loginId }, core.now());
  return { caller: caller ?? refuse('UNAUTHENTICATED', 'ERROR_WRONG_CREDENTIALS'), refreshToken };
}

export async function extendLogin(tx: Tx, core: Core, loginId: string): Promise<void> {
  const expiresAt = expiryFrom(core);
  await tx.updateTable('logins').set({ expiresAt }).where('id', '=', loginId).execute();
}

export async function endLogin(tx: Tx, loginId: string): Promise<void> {
  await tx.deleteFrom('logins').where('id', '=', loginId).execute();
}

/** Signs the account out on every device, at once. */
export async function endLogins(tx: Tx, accountId: number, { except = '' } = {}): Promise<void> {
  await tx
    .updateTable('logins')
    .set({ state: 'ended' })
    .where('accountId', '=', accountId)
    .where('id', '!=', except)
    .where('state', '=', 'open')
    .execute();
}
