import { randomUUID } from 'node:crypto';
import { request } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { getAttachment, putAttachment } from '@/core/contract/attachments';
import type { Endpoint } from '@/core/contract/endpoint';
import { getFormulaPage, saveFormula } from '@/core/contract/formulas';
import { BODY_LIMITS, PICTURE_LIMITS } from '@server/platform/work/shares';
import { keyedSave } from '../support/formulas';
import { serverForTests } from '../support/server';

const server = serverForTests();
const ABSENT = { query: { uuid: randomUUID() } };
const PATIENTLY = { timeout: 30_000 };

/** Fills a share and its queue with uploads that stall. Resolves with what breaks them off. */
async function stallUploads(
  { token }: { token: string },
  { method, path }: Endpoint,
  share: 'body' | 'picture',
) {
  const { runningPerOwner, waitingPerOwner } = share === 'body' ? BODY_LIMITS : PICTURE_LIMITS;
  const queued = vi.spyOn(server.services.shares, share);
  const headers = { Authorization: `Bearer ${token}`, 'Content-Length': 1000 };
  const uploads = Array.from({ length: runningPerOwner + waitingPerOwner }, () => {
    const upload = request(`${server.url}${path}?uuid=${randomUUID()}`, { method, headers });
    upload.on('error', () => undefined).write('{');
    return upload;
  });
  const breakOff = () => uploads.forEach((upload) => upload.destroy());
  onTestFinished(breakOff);
  await expect.poll(() => queued.mock.calls.length, PATIENTLY).toBe(uploads.length);
  const turns = queued.mock.results.map(({ value }) => value);
  queued.mockRestore();
  return () => {
    breakOff();
    return Promise.allSettled(turns);
  };
}

test("stalled pictures are bounded, and hold up neither the account's saves nor another's pictures", async () => {
  const [stalled, other] = [await server.signIn(), await server.signIn()];
  const breakOff = await stallUploads(stalled, putAttachment, 'picture');

  const refusal = await stalled.send(getAttachment, ABSENT);
  expect([refusal.status, refusal.headers.get('Retry-After')]).toEqual([429, '5']);
  await stalled.call(saveFormula, keyedSave());
  expect((await other.send(getAttachment, ABSENT)).status).toBe(404);

  await breakOff();
  const replies = Array.from({ length: 3 * PICTURE_LIMITS.runningPerOwner }, () =>
    stalled.send(getAttachment, ABSENT).then(({ status }) => status),
  );
  expect(new Set(await Promise.all(replies))).toEqual(new Set([404]));
});

test("stalled bodies are bounded, and hold up neither the account's reads nor another's saves", async () => {
  const [stalled, other] = [await server.signIn(), await server.signIn()];
  const breakOff = await stallUploads(stalled, saveFormula, 'body');

  expect((await stalled.send(saveFormula, keyedSave())).status).toBe(429);
  await stalled.call(getFormulaPage);
  await other.call(saveFormula, keyedSave());

  await breakOff();
  await stalled.call(saveFormula, keyedSave());
});
