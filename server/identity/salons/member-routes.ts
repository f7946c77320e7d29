import {
  answerJoinRequest,
  getMySalon,
  inviteColleague,
  markNoticesRead,
  removeColleague,
  setOwner,
} from '@/core/contract/my-salon';
import { flag } from '@server/platform/db/sql';
import { refuse } from '@server/platform/http/api-error';
import { createOnce } from '@server/platform/http/create-once';
import { route } from '@server/platform/http/route';
import { throttleMailRequest } from '../throttle/mail-requests';
import { dropRequest, invite } from './invitations';
import { agree, leave } from './joining';
import {
  ownersAmong,
  readMembers,
  readTeam,
  requireOwner,
  type Member,
  type Team,
} from './members';
import { tellMembers } from './notices';
import { readOverview } from './overview';
import { readRequestsOf } from './requests';

const memberOf = ({ members }: Team, accountId: number): Member =>
  members.find(({ id }) => id === accountId) ?? refuse('NOT_FOUND');

const asIs = (message: string): string => message;

export const memberRoutes = [
  route(getMySalon, ({ services, caller }) =>
    services.snapshot((db) => readOverview(db, caller, services.now())),
  ),

  route(inviteColleague, (call) => {
    const { services, caller, address } = call;
    const { email } = call.body;
    const actor = caller.email;
    return createOnce(
      call,
      { username: actor, type: 'REQUEST_JOIN', message: email },
      async (tx) => {
        const team = await requireOwner(tx, caller);
        await throttleMailRequest(tx, { purpose: 'salon', email, address }, services.now());
        await invite({ tx, services, actor }, team, email);
        return true as const;
      },
    );
  }),

  route(answerJoinRequest, async ({ services, caller, body: { id, version, agrees } }) => {
    const actor = caller.email;
    const type = agrees ? 'AGREE_TO_JOIN' : 'DECLINE_JOIN';
    await services.write<string>({ username: actor, type, message: asIs }, async (tx) => {
      const change = { tx, services, actor };
      const team = await readTeam(tx, caller);
      const { requests, offers } = await readRequestsOf(tx, team);
      const request =
        [...offers, ...(team.isOwner ? requests : [])].find((each) => each.id === id) ??
        refuse('NOT_FOUND', 'ERROR_REQUEST_CHANGED');
      if (agrees) {
        if (request.version !== version) refuse('STALE', 'ERROR_REQUEST_CHANGED');
        await agree(change, request, caller);
      } else {
        await dropRequest(change, request);
        await tellMembers(change, request.salonId, { type: 'DECLINED', subject: request.email });
      }
      return request.email;
    });
    return true as const;
  }),

  route(removeColleague, async ({ services, caller, body: { accountId } }) => {
    const actor = caller.email;
    await services.write<string>(
      { username: actor, type: 'LEAVE_SALON', message: asIs },
      async (tx) => {
        const team = await (accountId === caller.id ? readTeam : requireOwner)(tx, caller);
        const member = memberOf(team, accountId);
        await leave({ tx, services, actor }, member);
        return member.email;
      },
    );
    return true as const;
  }),

  route(setOwner, async ({ services, caller, body: { accountId, isOwner } }) => {
    const actor = caller.email;
    await services.write<string>(
      { username: actor, type: 'SET_SALON_OWNER', message: asIs },
      async (tx) => {
        const team = await requireOwner(tx, caller);
        const member = memberOf(team, accountId);
        const { email } = member;
        const appoint = (id: number, value: boolean): Promise<unknown> =>
          tx
            .updateTable('accounts')
            .set({ isOwner: flag(value) })
            .where('id', '=', id)
            .execute();
        // A stand-in who appoints someone stays an owner beside them.
        await appoint(caller.id, true);
        await appoint(accountId, isOwner);
        const owners = ownersAmong(await readMembers(tx, team.salonId));
        if (!owners.some((owner) => owner.isOwner)) refuse('IN_USE', 'ERROR_LAST_OWNER');
        if (Boolean(member.isOwner) !== isOwner) {
          const type = isOwner ? 'MADE_OWNER' : 'NO_LONGER_OWNER';
          await tellMembers({ tx, services, actor }, team.salonId, { type, subject: email });
        }
        return isOwner ? email : `${email} (no longer)`;
      },
    );
    return true as const;
  }),

  route(markNoticesRead, async ({ services, caller, body: { id } }) => {
    await services.writeConcurrently(null, (tx) =>
      tx
        .updateTable('salonNotices')
        .set({ isRead: 1 })
        .where('accountId', '=', caller.id)
        .where('id', '<=', id)
        .execute(),
    );
    return true as const;
  }),
];
