import { refuse } from '@server/platform/http/api-error';
import { personSearchKey } from '../accounts/accounts';
import { askForAnswers } from './joining';
import type { Member, Team } from './members';
import type { Change } from './notices';
import { standingOf, type JoinRequest } from './requests';

const MAX_OPEN_REQUESTS = 50;

/** An account or an application that the address already has stays as it is. */
async function proposeCandidate(
  { tx, services }: Change,
  owner: Member,
  email: string,
): Promise<void> {
  const { regionId, companyName, preferredLocale, fallbackLocale } = owner;
  if (regionId === null) refuse('INVALID', 'ERROR_CONSULTANTS_ONLY');
  if (await tx.selectFrom('accounts').select('id').where('email', '=', email).executeTakeFirst())
    return;
  const person = { email, companyName, name: '', surname: '', phoneNo: '', customerId: '' };
  await tx
    .insertInto('candidates')
    .values({
      ...person,
      regionId,
      preferredLocale,
      fallbackLocale,
      emailConfirmed: 0,
      invitedBy: owner.email,
      searchKey: personSearchKey(person),
      createdAt: services.now().toISOString(),
    })
    .onConflict((conflict) => conflict.column('email').doNothing())
    .execute();
}

/** It answers alike whether or not the address has an account. */
export async function invite(
  change: Change,
  { salonId, members, self }: Team,
  email: string,
): Promise<void> {
  const { tx, services } = change;
  const open = await tx
    .selectFrom('joinRequests')
    .select('email')
    .where('salonId', '=', salonId)
    .execute();
  if ([...members, ...open].some((each) => each.email === email)) {
    refuse('DUPLICATE', 'ERROR_ALREADY_INVITED', { field: 'email' });
  }
  if (open.length >= MAX_OPEN_REQUESTS) {
    refuse('IN_USE', 'ERROR_TOO_MANY_INVITATIONS', { param: String(MAX_OPEN_REQUESTS) });
  }
  await proposeCandidate(change, self, email);
  const request = await tx
    .insertInto('joinRequests')
    .values({
      salonId,
      email,
      askedBy: self.email,
      inviterId: self.id,
      createdAt: services.now().toISOString(),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await askForAnswers(change, await standingOf(tx, request));
}

/** The candidate that an invitation made goes with it. */
export async function dropRequest(
  { tx }: Change,
  { id, email, askedBy }: JoinRequest,
): Promise<void> {
  await tx.deleteFrom('joinRequests').where('id', '=', id).execute();
  await tx
    .deleteFrom('candidates')
    .where('email', '=', email)
    .where('invitedBy', '=', askedBy)
    .execute();
}
