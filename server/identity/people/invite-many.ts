import type { inviteConsultants } from '@/core/contract/consultants';
import type { ReplyOf } from '@/core/contract/endpoint';
import type { Audit } from '@server/platform/db/write';
import type { Call } from '@server/platform/http/route';
import type { Account } from '../accounts/accounts';
import { requireRegion } from '../regions/reach';
import { CONSULTANT_ACCOUNTS, showAccounts } from './kinds';
import { checkedLocales, openAccount } from './opening';

type Outcome = ReplyOf<typeof inviteConsultants>;

/** Addresses that have an account are skipped, so the same list can be pasted again. */
export function inviteMany(call: Call<typeof inviteConsultants>): Promise<Outcome> {
  const { services, caller, body } = call;
  const { regionId } = body;
  const emails = [...new Set(body.emails)];
  // Each account gets its own audit event as it is created.
  const audit: Audit<Outcome> = {
    username: caller.email,
    attempt: 'ADMIN_CREATE_NEW_USER',
    type: 'ADMIN_CREATE_NEW_USER_SUCCESS',
    message: ({ users }) => `${users.length}/${emails.length}`,
  };
  return services.write(audit, async (tx) => {
    await requireRegion(tx, caller, regionId);
    const locales = await checkedLocales(tx, body);
    const known = await tx
      .selectFrom('accounts')
      .select('email')
      .where('email', 'in', emails)
      .execute();
    const taken = new Set(known.map(({ email }) => email));

    const opened: Account[] = [];
    for (const email of emails.filter((each) => !taken.has(each))) {
      opened.push(await openAccount(tx, call, { email, role: 'APP_USER', regionId, ...locales }));
    }
    return {
      users: await showAccounts(tx, CONSULTANT_ACCOUNTS, opened),
      skipped: emails.filter((email) => taken.has(email)),
    };
  });
}
