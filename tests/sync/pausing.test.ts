import { expect, onTestFinished, test, vi } from 'vitest';
import { createClient } from '@/device/db/clients';
import { countUnsent } from '@/device/db/unsent-records';
import { refreshReferenceData } from '@/device/sync/reference-data';
import { now, salonsForTests, type Tablet } from '../support/salon';

const salons = salonsForTests();
const PASS: Tablet['carry'] = (_request, send) => send();
const BUSY: Tablet['carry'] = async () =>
  Response.json(
    { code: 'TOO_OFTEN', errorDataList: [{ translationKey: 'ERROR_SERVER_BUSY' }] },
    { status: 429, headers: { 'Retry-After': '60' } },
  );

test('a save that gets 429 stays in line, and goes later', async () => {
  const { one } = await salons.twoTablets();
  await createClient(one.store, { name: 'Zofia' }, now());
  one.carry = BUSY;
  await expect(one.sync()).rejects.toMatchObject({ retryAfterMs: 60_000 });
  expect(await countUnsent(one.store)).toBe(1);
  one.carry = PASS;
  await one.sync();
  expect(await countUnsent(one.store)).toBe(0);
});

test('after a 429 the catalogue is not asked for until the pause has ended', async () => {
  const { one } = await salons.twoTablets();
  one.carry = BUSY;
  await expect(refreshReferenceData(one.device)).rejects.toThrow('429');
  one.carry = vi.fn(PASS);
  await expect(refreshReferenceData(one.device)).rejects.toThrow('429');
  expect(one.carry).not.toHaveBeenCalled();

  const clock = vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 60_000);
  onTestFinished(() => clock.mockRestore());
  await refreshReferenceData(one.device);
  expect(one.carry).toHaveBeenCalled();
});
