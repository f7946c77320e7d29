import type { inviteConsultants } from '@/core/contract/consultants';
import type { ReplyOf } from '@/core/contract/endpoint';
import type { Audit } from '@server/platform/db/write';
import { createOnce } from '@server/platform/http/create-once';
import type { Call } from '@server/platform/http/route';
import type { Account } from '../accounts/accounts';
import { requireRegion } from '../regions/reach';
import { CONSULTANT_ACCOUNTS, showAccounts } from './kinds';
import { inReachOf } from './lists';
import { checkedLocales, openAccount } from './opening';

type Outcome = ReplyOf<typeof inviteConsultants>;

/** Addresses that have an account are skipped, so the same list can be pasted again. */
export async function inviteMany(call: Call<typeof inviteConsultants>): Promise<Outcome> {
  const { services, caller, body } = call;
  const { regionId } = body;
  const emails = [...new Set(body.emails)];
  const opened: Account[] = [];
  const audit: Audit<number[]> = {
    username: caller.email,
    attempt: 'ADMIN_CREATE_NEW_USER',
    type: 'ADMIN_CREATE_NEW_USER_SUCCESS',
    message: () => opened.map(({ email }) => email).join(', '),
    unless: (ids) => ids.length === 0,
  };
  const ids = await createOnce(call, audit, async (tx) => {
    await requireRegion(tx, caller, regionId);
    const locales = await checkedLocales(tx, body);
    const known = await tx
      .selectFrom('accounts')
      .select('email')
      .where('email', 'in', emails)
      .execute();
    const taken = new Set(known.map(({ email }) => email));
    for (const email of emails.filter((each) => !taken.has(each))) {
      opened.push(await openAccount(tx, call, { email, role: 'APP_USER', regionId, ...locales }));
    }
    return opened.map(({ id }) => id);
  });

  return services.snapshot(async (db) => {
    const listed = await db
      .selectFrom('accounts')
      .selectAll()
      .where('email', 'in', emails)
      .where(inReachOf(caller))
      .orderBy('id')
      .execute();
    const invited = listed.filter(({ id }) => ids.includes(id));
    return {
      users: await showAccounts(db, CONSULTANT_ACCOUNTS, invited),
      skipped: emails.filter((email) => !invited.some((each) => each.email === email)),
    };
  });
}
