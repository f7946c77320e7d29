import { afterEach, expect, test, vi } from 'vitest';
import { endOfDay, localTimestamp, startOfDay } from './local-time';

afterEach(() => vi.unstubAllEnvs());

test.each([
  ['Europe/Warsaw', '2026-01-15', '2026-01-14T23:00:00.000Z', '2026-01-15T22:59:59.999Z'],
  ['Europe/Warsaw', '2026-03-29', '2026-03-28T23:00:00.000Z', '2026-03-29T21:59:59.999Z'],
  ['America/Santiago', '2025-04-05', '2025-04-05T03:00:00.000Z', '2025-04-06T03:59:59.999Z'],
  ['Asia/Kolkata', '2026-12-31', '2026-12-30T18:30:00.000Z', '2026-12-31T18:29:59.999Z'],
])('in %s, %s lasts from %s to %s', (zone, day, start, end) => {
  vi.stubEnv('TZ', zone);
  expect([startOfDay(day), endOfDay(day)]).toEqual([start, end]);
  expect([localTimestamp(start), localTimestamp(end)]).toEqual([`${day} 00:00`, `${day} 23:59`]);
});

test.each(['', 'yesterday', '2026-02-30', '2026-13-01'])('%j sets no limit', (day) => {
  expect([startOfDay(day), endOfDay(day)]).toEqual([undefined, undefined]);
});
