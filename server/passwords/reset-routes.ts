import { requestPasswordReset, setPasswordByLink } from '@/contract/passwords';
import type { Account } from '../accounts/accounts';
import type { Db } from '../db/tables';
import { recordEvents } from '../db/write';
import { refuse } from '../http/api-error';
import { route } from '../http/route';
import { findLinkOwner } from '../mail/links';
import { queueReset } from '../mail/queue';
import { throttleGuess } from '../throttle/guesses';
import { throttleMailRequest } from '../throttle/mail-requests';
import { hashNewPassword, storeNewPassword } from './new-password';

const findAccount = (db: Db, email: string): Promise<Account | undefined> =>
  db.selectFrom('accounts').selectAll().where('email', '=', email).executeTakeFirst();

export default [
  route(requestPasswordReset, async ({ services, address, body: { username } }) => {
    const now = services.now();
    await services.write(null, async (tx) => {
      await throttleMailRequest(tx, { purpose: 'reset', email: username, address }, now);
      await recordEvents(tx, [{ username, type: 'PASSWORD_RESET_REQUEST' }], now);
      const account = await findAccount(tx, username);
      if (!account?.enabled) return;
      await queueReset(tx, services, account);
      await recordEvents(tx, [{ username, type: 'PASSWORD_RESET_REQUEST_SUCCESS' }], now);
    });
    return true as const;
  }),

  route(setPasswordByLink, async ({ services, address, body: { username, password, token } }) => {
    async function linkedAccount(db: Db): Promise<Account | undefined> {
      const account = await findAccount(db, username);
      const owner = await findLinkOwner(db, token, services.now());
      return account?.id === owner?.accountId ? account : undefined;
    }

    const isLinked = await throttleGuess(services, { secret: 'link', username, address }, () =>
      linkedAccount(services.db).then(Boolean),
    );
    const passwordHash = isLinked ? await hashNewPassword(password, username) : undefined;
    await services.write(
      { username, attempt: 'PASSWORD_RESET_ATTEMPT', type: 'PASSWORD_RESET_SUCCESS' },
      async (tx) => {
        // The link may have been used while this password was being hashed.
        const account = await linkedAccount(tx);
        if (!account || !passwordHash) refuse('INVALID', 'ERROR_LINK_INVALID', { field: 'token' });
        await storeNewPassword(tx, account, passwordHash);
      },
    );
    return true as const;
  }),
];
