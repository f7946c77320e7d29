import { expect, test } from 'vitest';
import { deleteConsultant } from '@/core/contract/consultants';
import { getMySalon } from '@/core/contract/my-salon';
import { joinSalon, leaveSalon } from '@/core/contract/salons';
import { askToJoin, pair } from '../support/salon-members';
import { serverForTests } from '../support/server';

const server = serverForTests();

test.each([
  ['has left', (admin, { id }) => admin.call(leaveSalon, { body: { accountId: id } })],
  ['was deleted', (admin, { id }) => admin.call(deleteConsultant, { query: { id } })],
  [
    'is disabled',
    (_, { id }) =>
      server.services.write(null, (tx) =>
        tx.updateTable('accounts').set({ enabled: 0 }).where('id', '=', id).execute(),
      ),
  ],
])('a newcomer with an older account does not take a salon whose owner %s', async (_, remove) => {
  const [admin, newcomer] = [await server.signIn('ADMIN'), await server.signIn()];
  const { owner, member } = await pair(server, admin);
  await remove(admin, owner);
  await askToJoin(admin, member, newcomer);

  const { members } = await newcomer.call(getMySalon);
  const isOwner = (user) => members.find(({ id }) => id === user.id).isOwner;
  expect([isOwner(member), isOwner(newcomer)]).toEqual([true, false]);
});

test('nobody is added to a salon through a member who has left it meanwhile', async () => {
  const [admin, newcomer] = [await server.signIn('ADMIN'), await server.signIn()];
  const { owner, member } = await pair(server, admin);
  await admin.call(leaveSalon, { body: { accountId: owner.id } });
  const addThrough = ({ id }) =>
    admin.send(joinSalon, { body: { accountIds: [id, newcomer.id], salonId: owner.salonId } });
  expect((await addThrough(owner)).status).toBe(409);
  expect((await addThrough(member)).status).toBe(200);
});
