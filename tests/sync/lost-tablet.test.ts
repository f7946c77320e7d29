import { expect, test } from 'vitest';
import { saveClient } from '@/core/contract/clients';
import { deleteConsultant } from '@/core/contract/consultants';
import { endDeviceLogin, getLogins } from '@/core/contract/devices';
import { RELEASE_HEADER } from '@/core/contract/endpoint';
import { getMySalon } from '@/core/contract/my-salon';
import { getUser } from '@/core/contract/user';
import { clientType } from '@/core/records/client';
import { RELEASE } from '@/core/release';
import { createClient } from '@/device/db/clients';
import { signIn } from '@/device/session/accounts';
import { syncRecords } from '@/device/sync/records';
import { endLogins } from '@server/identity/logins/logins';
import { clientBody } from '../support/clients';
import { now, salonsForTests, type Tablet } from '../support/salon';
import { PASSWORD } from '../support/server';

const salons = salonsForTests();

async function salonWithTablet() {
  const { server } = salons;
  const [owner, member] = [await server.signIn(), await server.signIn()];
  await salons.join(member, owner);
  await owner.call(saveClient, { body: clientBody('Zofia') });
  const tablet = await salons.tabletOf(member);
  const id = (await tablet.store.state.get('login'))?.claims.sid;
  return { owner, member, tablet, id };
}

const makeContact = ({ device }: Tablet) => syncRecords(device);

test('an ended login keeps its records, and can still be marked as lost', async () => {
  const { member, tablet, id } = await salonWithTablet();
  await member.call(endDeviceLogin, { body: { id } });
  await makeContact(tablet);
  expect(await tablet.store.state.get('login')).toMatchObject({ ended: true });
  expect(await tablet.everything()).toContain('Zofia');

  await member.call(endDeviceLogin, { body: { id, isLost: true } });
  await member.call(endDeviceLogin, { body: { id } });
  await makeContact(tablet);
  expect(await tablet.everything()).not.toContain('Zofia');
});

test("a lost tablet drops the salon's records for all its users, and keeps unsent work", async () => {
  const { owner, member, tablet, id } = await salonWithTablet();
  const stranger = await salons.server.signIn();
  const [ownersStore, strangersStore] = [
    await signIn(tablet.device, { username: owner.email, password: PASSWORD }),
    await signIn(tablet.device, { username: stranger.email, password: PASSWORD }),
  ];
  await makeContact(tablet);
  expect(await ownersStore.records.count()).toBe(1);
  await createClient(tablet.store, { name: 'Unsent', cautionIds: [] }, now());
  // As a new password does.
  await salons.server.services.write(null, (tx) => endLogins(tx, member.id));
  await owner.call(endDeviceLogin, { body: { id, isLost: true } });

  await makeContact(tablet);
  expect(await tablet.everything()).not.toContain('Zofia');
  expect([await ownersStore.records.count(), await ownersStore.state.get('login')]).toEqual([
    0,
    undefined,
  ]);
  expect(await strangersStore.state.get('login')).toMatchObject({ ended: false });

  await tablet.signIn();
  await makeContact(tablet);
  expect(Object.keys(await tablet.shown(clientType))).toHaveLength(2);
  expect(await tablet.store.outbox.count()).toBe(0);
});

test('a lost tablet hears so even after its account was deleted', async () => {
  const { owner, member, tablet, id } = await salonWithTablet();
  const ownersStore = await signIn(tablet.device, { username: owner.email, password: PASSWORD });
  await makeContact(tablet);
  await owner.call(endDeviceLogin, { body: { id, isLost: true } });
  const admin = await salons.server.signIn('ADMIN');
  await admin.call(deleteConsultant, { query: { id: member.id } });

  await makeContact(tablet);
  expect(await ownersStore.records.count()).toBe(0);
  expect(await ownersStore.state.get('login')).toBeUndefined();
});

test('a tablet that signs in again stays one device', async () => {
  const { member, tablet, id } = await salonWithTablet();
  const before = await member.call(getLogins);
  await tablet.signIn();
  const listed = async () => (await member.call(getLogins)).map((login) => login.id);
  await expect.poll(listed).not.toContain(id);
  expect(await listed()).toHaveLength(before.length);
});

test("only an account and its salon's owner see and end its logins", async () => {
  const { owner, member, id } = await salonWithTablet();
  const [stranger, admin] = [await salons.server.signIn(), await salons.server.signIn('ADMIN')];
  const [{ id: ownersLogin }] = await owner.call(getLogins);
  const replies = [
    await member.send(getLogins, { query: { accountId: owner.id } }),
    await member.send(endDeviceLogin, { body: { id: ownersLogin } }),
    await stranger.send(getLogins, { query: { accountId: member.id } }),
    await stranger.send(endDeviceLogin, { body: { id } }),
    await admin.send(endDeviceLogin, { body: { id, isLost: true } }),
    await owner.send(endDeviceLogin, { body: { id: 'none' } }),
  ];
  expect(replies.map(({ status }) => status)).toEqual(Array(6).fill(404));
});

test('an owner sees each device, and which runs an old app', async () => {
  const [owner, member] = [await salons.server.signIn(), await salons.server.signIn()];
  await salons.join(member, owner);
  const agent =
    'Mozilla/5.0 (iPad; CPU OS 17_4 like Mac OS X) AppleWebKit/605.1.15 Version/17.4 Mobile/15E148 Safari/604.1';
  await member.call(getUser, { headers: { 'User-Agent': agent } });
  const updated = await salons.server.logInAs(member.email);
  await updated.call(getUser, { headers: { [RELEASE_HEADER]: RELEASE } });
  await expect
    .poll(() => owner.call(getLogins, { query: { accountId: member.id } }))
    .toMatchObject([
      { release: RELEASE, isOutdated: false, isCurrent: false, state: 'open' },
      { device: 'iPad · iOS · Safari', release: null, isOutdated: true },
    ]);
  expect((await owner.call(getMySalon)).members[1].hasOutdatedDevice).toBe(true);
});
