import { recordEvents } from '@server/platform/db/write';
import { refuse } from '@server/platform/http/api-error';
import { queueSalonMail } from '@server/platform/mail/queue';
import { canSignIn, ownersAmong, readMembers, type Member } from './members';
import { bringInto, lockSalon, requireAlone, takeOut } from './moves';
import { tellMembers, type Change } from './notices';
import { holdsRecords, standingOf, type JoinRequest, type Standing } from './requests';

// Every route that puts an account into a salon, or takes one out, goes through this file.

async function join(change: Change, joiner: Member, salonId: number): Promise<void> {
  await bringInto(change.tx, joiner, salonId);
  await tellMembers(change, salonId, { type: 'JOINED', subject: joiner.email });
}

export async function leave(
  change: Change,
  member: Member,
  type: 'LEFT' | 'HELD_BACK' = 'LEFT',
): Promise<void> {
  await tellMembers(change, member.salonId, { type, subject: member.email });
  await takeOut(change.tx, member);
}

/** Mails whoever has yet to agree. */
export async function askForAnswers(
  { tx, services, actor }: Change,
  standing: Standing,
): Promise<void> {
  const { joiner, awaitsJoiner, awaitsOwner, salonId } = standing;
  const asked = awaitsOwner ? ownersAmong(await readMembers(tx, salonId)) : [];
  if (joiner && awaitsJoiner && canSignIn(joiner)) asked.push(joiner);
  for (const account of asked.filter(({ email }) => email !== actor)) {
    await queueSalonMail(tx, services, 'salonRequest', account);
  }
}

/** Under both locks no first record can arrive between the check for records and the move. */
async function lockBoth({ tx }: Change, joiner: Member, salonId: number): Promise<void> {
  await lockSalon(tx, joiner.salonId);
  await lockSalon(tx, salonId);
}

/** Resolves with whether the account is in the salon now. If not, a request waits. */
export async function joinOrAsk(change: Change, joiner: Member, salonId: number): Promise<boolean> {
  const { tx, services, actor } = change;
  if (joiner.salonId === salonId) return true;
  await requireAlone(tx, joiner);
  await lockBoth(change, joiner, salonId);
  if (!(await holdsRecords(tx, salonId)) && !(await holdsRecords(tx, joiner.salonId))) {
    await join(change, joiner, salonId);
    return true;
  }
  const request = await tx
    .insertInto('joinRequests')
    .values({
      salonId,
      email: joiner.email,
      askedBy: actor,
      createdAt: services.now().toISOString(),
    })
    .onConflict((conflict) => conflict.columns(['salonId', 'email']).doNothing())
    .returningAll()
    .executeTakeFirst();
  if (request) await askForAnswers(change, await standingOf(tx, request));
  return false;
}

/** Notes one side's agreement, and makes the join if it was the last that was lacking. */
export async function agree(
  change: Change,
  request: JoinRequest,
  caller: Pick<Member, 'id'>,
): Promise<void> {
  const { tx, services, actor } = change;
  const before = await standingOf(tx, request);
  const { joiner, salonId } = before;
  const isJoiner = joiner?.id === caller.id;
  // An owner agrees to an account that the screen showed, never to an address in advance.
  const isOpenInvitation = request.inviterId !== null && !request.isAccepted;
  if (!joiner || (isOpenInvitation && !isJoiner)) refuse('STALE', 'ERROR_REQUEST_CHANGED');
  await requireAlone(tx, joiner);
  await lockBoth(change, joiner, salonId);
  const answer = isJoiner ? { isAccepted: 1 as const } : { approverId: caller.id };
  await tx.updateTable('joinRequests').set(answer).where('id', '=', request.id).execute();

  const after = await standingOf(tx, { ...request, ...answer });
  if (after.awaitsJoiner || after.awaitsOwner) {
    if (isOpenInvitation) await askForAnswers(change, after);
    return;
  }
  await join(change, joiner, salonId);
  const event = { username: actor, type: 'JOIN_SALON', message: joiner.email } as const;
  await recordEvents(tx, [event], services.now());
}
