import { expect, test } from 'vitest';
import { createClient, editClient, findClient } from '@/device/db/clients';
import { consentsOf } from '@/device/db/consents';
import { eraseClient } from '@/device/db/erasure';
import { openIntake, signConsent, STROKE, withdrawFrom } from '../support/consents';
import { now, salonsForTests, syncAll } from '../support/salon';

const salons = salonsForTests();

async function sharedClient(details = {}) {
  const { one, other } = await salons.twoTablets();
  const uuid = await createClient(one.store, { name: 'Ada', ...details }, now());
  await syncAll(one, other);
  return { one, other, uuid };
}

test('after an erasure the signature is in no table of the server or of a tablet', async () => {
  const { one, other, uuid } = await sharedClient();
  const places = () => Promise.all([salons, one, other].map((place) => place.everything()));
  await signConsent(one.store, uuid);
  await syncAll(one, other);
  for (const place of await places()) expect(place).toContain(STROKE);

  // A second form is signed offline, and meets the erasure later.
  await signConsent(one.store, uuid);
  const stillOpen = await openIntake(one.store, uuid);
  await eraseClient(other.store, uuid, now());
  await syncAll(other, one, other);
  expect(await stillOpen()).toBe(false);
  for (const place of await places()) {
    for (const point of STROKE.split(' ')) expect(place).not.toContain(point);
  }
});

test('a withdrawal beats a yes from a tablet that had not heard of it, whatever its clock says', async () => {
  const { one, other, uuid } = await sharedClient({ consentDate: '2025-03-02' });
  await withdrawFrom(other.store, uuid, 'healthData', '2001-01-01T00:00:00.000Z');
  await withdrawFrom(other.store, uuid, 'healthData');
  await signConsent(one.store, uuid);
  await syncAll(one, other, one);
  for (const { store } of [one, other]) {
    const { choices, records } = await consentsOf(store, uuid);
    expect(choices).toEqual({ healthData: 'refused', photos: 'given', statistics: 'given' });
    expect(records).toHaveLength(2);
  }

  await signConsent(one.store, uuid);
  await syncAll(one, other);
  expect((await consentsOf(other.store, uuid)).choices.healthData).toBe('given');
});

test('a form drops no caution, and nothing that a colleague wrote while it was open', async () => {
  const { one, other, uuid } = await sharedClient({ cautionIds: [1, 2], notes: 'Private' });
  const sign = await openIntake(one.store, uuid);
  const seen = await findClient(other.store, uuid);
  const wanted = { ...seen, cautionIds: [1, 3], medication: ['Warfarin'], phone: '555 0101' };
  await editClient(other.store, { seen, wanted, now: now() });
  await syncAll(other, one);

  await sign({ details: { phone: '' }, health: { cautionIds: [2, 4], medication: ['Aspirin'] } });
  await syncAll(one, other);
  expect(await findClient(other.store, uuid)).toMatchObject({
    cautionIds: [1, 2, 3, 4],
    medication: ['Aspirin', 'Warfarin'],
    phone: '555 0101',
    notes: 'Private',
  });
});

test('without a yes to health data a form keeps the details alone', async () => {
  const { one, uuid } = await sharedClient();
  await signConsent(one.store, uuid, {
    choices: { healthData: false },
    details: { phone: '555 0101' },
    health: { cautionIds: [1], medication: ['Aspirin'] },
  });
  expect(await findClient(one.store, uuid)).toMatchObject({ phone: '555 0101', cautionIds: [] });
  expect(await one.everything()).not.toContain('Aspirin');
});
