import { expect, test } from 'vitest';
import { getUser } from '@/core/contract/user';
import { createTokenCheck, TOKEN_CHECK_MS } from '@/device/session/token-check';
import { createAccountApi } from '@/device/session/tokens';
import { serverForTests } from '../support/server';
import { signedInTablet } from '../support/tablet';

const server = serverForTests({ env: { ACCESS_TOKEN_SECONDS: '100' } });

async function checkedTablet() {
  const start = Date.now();
  const world = { elapsedMs: 0, isOnline: true };
  let calls: number[] = [];
  const { email } = await server.addAccount('APP_USER');
  const { device, store } = await signedInTablet(email, {
    origin: server.url,
    now: () => new Date(start + world.elapsedMs),
    fetch(...request) {
      calls.push(world.elapsedMs / 1000);
      return world.isOnline ? fetch(...request) : Promise.reject(new TypeError('Offline'));
    },
  });
  const check = createTokenCheck(device);
  return {
    world,
    api: createAccountApi(device, store),
    /** Runs the check up to that second, and gives the seconds at which it called the server. */
    callsUntil: async (second: number) => {
      calls = [];
      while (world.elapsedMs < second * 1000) {
        world.elapsedMs += TOKEN_CHECK_MS;
        await check();
      }
      return calls;
    },
  };
}

test('a token is refreshed at the first check with under a minute left', async () => {
  const { callsUntil } = await checkedTablet();
  expect(await callsUntil(140)).toEqual([45, 90, 135]);
});

test('offline, the tries thin out to one in five minutes, until one succeeds', async () => {
  const { world, callsUntil } = await checkedTablet();
  world.isOnline = false;
  expect(await callsUntil(1000)).toEqual([45, 55, 75, 115, 195, 355, 655, 955]);
  world.isOnline = true;
  expect(await callsUntil(1255)).toEqual([1255]);
  world.isOnline = false;
  expect(await callsUntil(1320)).toEqual([1300, 1310]);
});

test('a request does not wait for the check, and its new token ends the wait', async () => {
  const { world, api, callsUntil } = await checkedTablet();
  world.isOnline = false;
  await callsUntil(400);
  world.isOnline = true;
  await api.call(getUser);
  expect(await callsUntil(450)).toEqual([445]);
});
