import { expect, test } from 'vitest';
import { signIn } from '@/device/session/accounts';
import { checkPin, removePin, setPin, waitMsOf } from '@/device/session/pin';
import { createScreenLock } from '@/device/session/screen-lock';
import { PASSWORD, serverForTests } from '../support/server';
import { signedInTablet } from '../support/tablet';

const server = serverForTests();
const MINUTE = 60_000;

async function tabletWithPin() {
  const clock = { time: Date.now() };
  const { email } = await server.addAccount('APP_USER');
  const now = () => new Date(clock.time);
  const { device, store } = await signedInTablet(email, { origin: server.url, now });
  const { uid } = store;
  await setPin(device, { uid, pin: '2580', idleMinutes: 5 });
  return {
    clock,
    device,
    uid,
    lock: createScreenLock(device),
    tryPin: (pin: string) => checkPin(device, { uid, pin }),
    stored: () => device.store.accounts.get(uid),
    usePassword: () => signIn(device, { username: email, password: PASSWORD }),
  };
}

test('the same PIN is stored as a different hash each time', async () => {
  const { device, uid, stored, tryPin } = await tabletWithPin();
  const first = await stored();
  await setPin(device, { uid, pin: '2580', idleMinutes: 5 });
  expect((await stored()).lock?.pin.hash).not.toEqual(first.lock?.pin.hash);
  expect(await tryPin('2580')).toBe('right');
});

test('wrong tries are slowed more and more, until the password is used', async () => {
  const { clock, device, tryPin, stored, usePassword } = await tabletWithPin();
  const waits = [];
  for (let count = 0; count < 7; count++) {
    clock.time += waits.at(-1) ?? 0;
    expect(await tryPin('0000')).toBe('wrong');
    waits.push(waitMsOf(await stored(), device.now()));
  }
  expect(waits).toEqual([0, 0, 0, 0, 30_000, 60_000, 120_000]);
  expect(await tryPin('2580')).toBe('tooSoon');

  await usePassword();
  expect(await tryPin('0000')).toBe('wrong');
  expect(await tryPin('2580')).toBe('right');
});

test('use in any tab holds the screen open, and a late touch does not reopen it', async () => {
  const { clock, device, uid, lock } = await tabletWithPin();
  clock.time += 4 * MINUTE;
  await createScreenLock(device).noteUse(uid);
  clock.time += 4 * MINUTE;
  expect(await lock.isLocked(uid)).toBe(false);
  clock.time += MINUTE;
  await lock.noteUse(uid);
  expect(await lock.isLocked(uid)).toBe(true);
  await lock.unlock(uid);
  expect(await createScreenLock(device).isLocked(uid)).toBe(false);
});

test('putting the clock back neither holds the screen open nor lifts a lock', async () => {
  const { clock, uid, lock } = await tabletWithPin();
  clock.time -= 60 * MINUTE;
  await lock.lockIfIdle(uid);
  clock.time += 60 * MINUTE;
  expect(await lock.isLocked(uid)).toBe(true);
});

test('without a PIN the screen never locks by itself', async () => {
  const { clock, device, uid, lock } = await tabletWithPin();
  await removePin(device, uid);
  clock.time += 600 * MINUTE;
  expect(await lock.isLocked(uid)).toBe(false);
});
