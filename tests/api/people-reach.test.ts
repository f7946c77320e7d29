import { beforeAll, describe, expect, test } from 'vitest';
import { deleteAdmin, updateAdmin } from '@/core/contract/admins';
import { admitCandidate, deleteCandidate, getCandidates } from '@/core/contract/candidates';
import {
  createConsultant,
  deleteConsultant,
  forceConsultantPasswordChange,
  getConsultants,
  inviteConsultants,
  updateConsultant,
} from '@/core/contract/consultants';
import { makeInvitationLinks, resendInvitation } from '@/core/contract/invitations';
import { deleteLocalAdmin, updateLocalAdmin } from '@/core/contract/local-admins';
import { getMyRegions } from '@/core/contract/regions';
import { addCandidate, LOCALES } from '../support/people';
import { serverForTests } from '../support/server';

const server = serverForTests({ env: { SAMPLE_CATALOGUE: 'false' } });
let world: Awaited<ReturnType<typeof populate>>;

async function populate() {
  const own = (await server.addRegion('North')).id;
  const other = (await server.addRegion('South')).id;
  const invited = { passwordHash: null };
  return {
    own,
    other,
    admin: await server.signIn('ADMIN'),
    local: await server.signIn('LOCAL_ADMIN', { managedRegionIds: [own] }),
    ownUser: await server.addAccount('APP_USER', { regionId: own, ...invited }),
    otherUser: await server.addAccount('APP_USER', { regionId: other, ...invited }),
    regionless: await server.addAccount('APP_USER', { regionId: null, ...invited }),
    otherAdmin: await server.addAccount('ADMIN', invited),
    colleague: await server.addAccount('LOCAL_ADMIN', { managedRegionIds: [own], ...invited }),
    ownCandidate: await addCandidate(server, { email: 'north@example.com', regionId: own }),
    otherCandidate: await addCandidate(server, { email: 'south@example.com', regionId: other }),
  };
}
beforeAll(async () => {
  world = await populate();
});

const everybody = () =>
  Promise.all([
    server.db.selectFrom('accounts').selectAll().orderBy('id').execute(),
    server.db.selectFrom('candidates').selectAll().orderBy('id').execute(),
  ]);

async function expectRefused(status: number, attempts: () => Promise<{ status: number }>[]) {
  const before = await everybody();
  const statuses = (await Promise.all(attempts())).map((reply) => reply.status);
  expect(statuses).toEqual(statuses.map(() => status));
  expect(await everybody()).toEqual(before);
}

const changing = (id: number) => ({ id, ...LOCALES, enabled: false, regionId: world.own });

const everyUserRoute = (id: number, client = world.local) => [
  client.send(updateConsultant, { body: changing(id) }),
  client.send(forceConsultantPasswordChange, { body: { id } }),
  client.send(deleteConsultant, { query: { id } }),
];

const everyInvitationRoute = (id: number) => [
  world.local.send(makeInvitationLinks, { body: { ids: [world.ownUser.id, id] } }),
  world.local.send(resendInvitation, { body: { id } }),
];

describe('a local administrator', () => {
  test('reads only the managed regions, with their users and candidates', async () => {
    const { local, own, ownUser, ownCandidate } = world;
    expect(await local.call(getMyRegions)).toMatchObject([{ id: own, name: 'North' }]);
    expect((await local.call(getConsultants)).users).toMatchObject([{ id: ownUser.id }]);
    expect(await local.call(getCandidates)).toMatchObject({
      candidates: [{ id: ownCandidate.id }],
      waiting: 1,
    });
  });

  test('finds nobody else by region, id or search', async () => {
    const { local, other, otherUser, otherCandidate } = world;
    const queries = ({ id, email }: { id: number; email: string }) => [
      { regionId: other },
      { id },
      { search: email },
    ];
    for (const query of queries(otherUser)) {
      expect(await local.call(getConsultants, { query })).toEqual({ users: [], totalPages: 0 });
    }
    for (const query of queries(otherCandidate)) {
      expect((await local.call(getCandidates, { query })).candidates).toEqual([]);
    }
  });

  test('without a region reads nobody', async () => {
    const idle = await server.signIn('LOCAL_ADMIN');
    expect((await idle.call(getConsultants)).users).toEqual([]);
    expect(await idle.call(getCandidates)).toEqual({ candidates: [], totalPages: 0, waiting: 0 });
  });

  test.each(['otherUser', 'regionless'] as const)('cannot change or invite %s', async (who) => {
    const { id } = world[who];
    await expectRefused(403, () => [...everyUserRoute(id), ...everyInvitationRoute(id)]);
  });

  test.each(['otherAdmin', 'colleague', 'local'] as const)(
    'cannot touch %s through the user routes',
    async (who) => {
      const { id } = world[who];
      await expectRefused(404, () => [...everyUserRoute(id), ...everyInvitationRoute(id)]);
    },
  );

  test('cannot move, create or invite a user into another region', async () => {
    const { local, ownUser, other: regionId } = world;
    const email = 'new@example.com';
    await expectRefused(403, () => [
      local.send(updateConsultant, { body: { ...changing(ownUser.id), regionId } }),
      local.send(createConsultant, { body: { email, ...LOCALES, regionId } }),
      local.send(inviteConsultants, { body: { emails: [email], ...LOCALES, regionId } }),
    ]);
  });

  test("cannot admit or delete another region's candidate", async () => {
    const { local, otherCandidate } = world;
    await expectRefused(403, () => [
      local.send(admitCandidate, { body: { kokoCandidateId: otherCandidate.id } }),
      local.send(deleteCandidate, { query: { id: otherCandidate.id } }),
    ]);
  });

  test('settles an application in any region by creating its account', async () => {
    const { local, admin, own, ownCandidate, otherCandidate } = world;
    const emails = [ownCandidate.email, otherCandidate.email];
    await local.call(inviteConsultants, { body: { emails, ...LOCALES, regionId: own } });
    expect((await admin.call(getCandidates)).candidates).toEqual([]);
  });

  test('cannot give a new user a role or regions to manage', async () => {
    const { local, own, other } = world;
    const body = { email: 'eager@example.com', ...LOCALES, regionId: own };
    const { id } = await local.call(createConsultant, {
      body: { ...body, role: 'ADMIN', regions: [{ id: other }] },
    });
    expect((await everybody())[0].find((account) => account.id === id)?.role).toBe('APP_USER');
    expect(
      await server.db
        .selectFrom('managedRegions')
        .selectAll()
        .where('accountId', '=', id)
        .execute(),
    ).toEqual([]);
  });
});

test("even for an administrator, each kind's routes reach that kind only", async () => {
  const { admin, otherAdmin, ownUser } = world;
  await expectRefused(404, () => [
    ...everyUserRoute(otherAdmin.id, admin),
    admin.send(updateLocalAdmin, { body: changing(otherAdmin.id) }),
    admin.send(deleteLocalAdmin, { query: { id: otherAdmin.id } }),
    admin.send(updateAdmin, { body: changing(ownUser.id) }),
    admin.send(deleteAdmin, { query: { id: ownUser.id } }),
  ]);
});
