import { admitCandidate, deleteCandidate, getCandidates } from '@/core/contract/candidates';
import type { Consultant } from '@/core/contract/consultants';
import type { Caller } from '@server/platform/access/caller';
import type { Db } from '@server/platform/db/tables';
import type { Audit } from '@server/platform/db/write';
import { refuse } from '@server/platform/http/api-error';
import { createOnce } from '@server/platform/http/create-once';
import { route, type Call } from '@server/platform/http/route';
import { requireReach } from '../regions/reach';
import { INVITER, type InvitedCandidate } from '../registration/candidates';
import { findManaged, requireFresh } from './guards';
import { CONSULTANT_ACCOUNTS, showAccount } from './kinds';
import { pageCandidates } from './lists';
import { openAccount } from './opening';

async function findCandidate(db: Db, caller: Caller, id: number): Promise<InvitedCandidate> {
  const candidate = await db
    .selectFrom('candidates')
    .selectAll()
    .select(INVITER.as('inviter'))
    .where('id', '=', id)
    .executeTakeFirst();
  if (!candidate) refuse('NOT_FOUND');
  await requireReach(db, caller, candidate.regionId);
  return candidate;
}

async function admit(call: Call<typeof admitCandidate>): Promise<Consultant> {
  const { services, caller, body } = call;
  let email = '';
  const audit: Audit<number> = {
    username: caller.email,
    attempt: 'ADMIN_REGISTER_CANDIDATE',
    type: 'ADMIN_REGISTER_CANDIDATE_SUCCESS',
    message: () => email,
  };
  const id = await createOnce(call, audit, async (tx) => {
    const candidate = await findCandidate(tx, caller, body.kokoCandidateId);
    // An address that an owner proposed is proved by its invitation.
    if (!candidate.emailConfirmed && !candidate.inviter)
      refuse('INVALID', 'ERROR_CANDIDATE_UNCONFIRMED');
    requireFresh(candidate, body.version);
    email = candidate.email;
    const account = await openAccount(tx, call, {
      role: 'APP_USER',
      email: candidate.email,
      name: candidate.name,
      surname: candidate.surname,
      phoneNo: candidate.phoneNo,
      companyName: candidate.companyName,
      customerId: body.customerId || candidate.customerId,
      preferredLocale: candidate.preferredLocale,
      fallbackLocale: candidate.fallbackLocale,
      regionId: candidate.regionId,
    });
    return account.id;
  });
  const { roles } = CONSULTANT_ACCOUNTS;
  return services.snapshot(async (db) =>
    showAccount(db, CONSULTANT_ACCOUNTS, await findManaged(db, caller, { id, roles })),
  );
}

async function remove({ services, caller, query }: Call<typeof deleteCandidate>): Promise<true> {
  const audit: Audit<string> = {
    username: caller.email,
    type: 'ADMIN_DELETE_CANDIDATE',
    message: (email) => email,
  };
  await services.write<string>(audit, async (tx) => {
    const { id, email } = await findCandidate(tx, caller, query.id);
    await tx.deleteFrom('candidates').where('id', '=', id).execute();
    return email;
  });
  return true;
}

export const candidateRoutes = [
  route(getCandidates, pageCandidates),
  route(admitCandidate, admit),
  route(deleteCandidate, remove),
];
