import { requestPasswordReset, setPasswordByLink } from '@/core/contract/passwords';
import type { Db } from '@server/platform/db/tables';
import { recordEvents } from '@server/platform/db/write';
import { refuse } from '@server/platform/http/api-error';
import { route } from '@server/platform/http/route';
import { findLinkOwner } from '@server/platform/mail/links';
import { queueReset } from '@server/platform/mail/queue';
import type { Account } from '../accounts/accounts';
import { holdBack } from '../salons/shown-links';
import { throttleGuess } from '../throttle/guesses';
import { throttleMailRequest } from '../throttle/mail-requests';
import { hashNewPassword, storeNewPassword } from './new-password';

const findAccount = (db: Db, email: string): Promise<Account | undefined> =>
  db.selectFrom('accounts').selectAll().where('email', '=', email).executeTakeFirst();

export const passwordResetRoutes = [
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
      if (!account || account.id !== owner?.accountId) return undefined;
      return { ...account, wasLinkShown: owner.wasShown };
    }

    const isLinked = await throttleGuess(services, { secret: 'link', username, address }, () =>
      linkedAccount(services.db).then(Boolean),
    );
    const passwordHash = isLinked
      ? await hashNewPassword({ services, address }, password, username)
      : undefined;
    await services.write(
      { username, attempt: 'PASSWORD_RESET_ATTEMPT', type: 'PASSWORD_RESET_SUCCESS' },
      async (tx) => {
        // The link may have been used while this password was being hashed.
        const account = await linkedAccount(tx);
        if (!account || !passwordHash) refuse('INVALID', 'ERROR_LINK_INVALID', { field: 'token' });
        const { id, wasLinkShown } = account;
        await tx.updateTable('accounts').set({ wasLinkShown }).where('id', '=', id).execute();
        if (wasLinkShown) await holdBack({ tx, services, actor: username }, account);
        await storeNewPassword(tx, account, passwordHash);
      },
    );
    return true as const;
  }),
];
