import Bowser from 'bowser';
import { endDeviceLogin, getLogins, MAX_LISTED_LOGINS } from '@/core/contract/devices';
import type { Caller } from '@server/platform/access/caller';
import type { Db } from '@server/platform/db/tables';
import { recordEvents } from '@server/platform/db/write';
import { refuse } from '@server/platform/http/api-error';
import { route } from '@server/platform/http/route';
import { readTeam, type Member } from '../salons/members';
import { isOutdated } from './releases';

/** The caller's own account or, for an owner, a colleague's. No other exists here. */
async function findOverseen(db: Db, caller: Caller, accountId?: number): Promise<Member> {
  const { members, self, isOwner } = await readTeam(db, caller);
  return (isOwner ? members : [self]).find(({ id }) => id === accountId) ?? refuse('NOT_FOUND');
}

function describeDevice(userAgent: string | null): string {
  if (!userAgent) return '';
  const { platform, os, browser } = Bowser.parse(userAgent);
  return [platform.model, os.name, browser.name].filter(Boolean).join(' · ');
}

export const deviceRoutes = [
  route(getLogins, async ({ services: { db, now }, caller, query }) => {
    const account = await findOverseen(db, caller, query.accountId ?? caller.id);
    const logins = await db
      .selectFrom('logins')
      .selectAll()
      .where('accountId', '=', account.id)
      .orderBy((eb) => eb.fn.coalesce('lastContactAt', 'createdAt'), 'desc')
      .limit(MAX_LISTED_LOGINS)
      .execute();
    const time = now().toISOString();
    return logins.map((login) => ({
      id: login.id,
      device: describeDevice(login.userAgent),
      release: login.appRelease,
      isOutdated: isOutdated(login),
      isCurrent: login.id === caller.loginId,
      state: login.state === 'open' && login.expiresAt <= time ? ('ended' as const) : login.state,
      createdAt: login.createdAt,
      lastContactAt: login.lastContactAt ?? login.createdAt,
    }));
  }),

  route(endDeviceLogin, async ({ services, caller, body: { id, isLost } }) => {
    await services.write(null, async (tx) => {
      const login = await tx
        .selectFrom('logins')
        .selectAll()
        .where('id', '=', id)
        .executeTakeFirst();
      const { email } = await findOverseen(tx, caller, login?.accountId);
      const state = isLost ? 'lost' : 'ended';
      if (login?.state === 'lost' || login?.state === state) return;
      await tx.updateTable('logins').set({ state }).where('id', '=', id).execute();
      const type = isLost ? 'MARK_DEVICE_LOST' : 'END_LOGIN';
      await recordEvents(tx, [{ username: caller.email, type, message: email }], services.now());
    });
    return true as const;
  }),
];
