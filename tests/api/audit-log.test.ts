import { beforeAll, expect, test } from 'vitest';
import { getAuditPage } from '@/core/contract/audit';
import { inBatches } from '@server/platform/db/sql';
import { serverForTests, type TestUser } from '../support/server';

const server = serverForTests({ env: { SAMPLE_CATALOGUE: 'false' } });
let admin: TestUser;

const EVENTS = [
  ['2020-03-01T23:59:59.999Z', 'LOGOUT', 'anna@example.com'],
  ['2020-03-02T00:00:00.000Z', 'LOGIN_SUCCESS', 'anna@example.com'],
  ['2020-03-02T12:00:00.000Z', 'DOWNLOAD_PDF', 'b_a@example.com'],
  ['2020-03-02T12:00:00.000Z', 'LOGOUT', 'bea@example.com'],
  ['2020-03-02T23:59:59.999Z', 'LOGOUT', 'joanna@example.com'],
  ['2020-03-03T00:00:00.000Z', 'DOWNLOAD_PDF', 'anna@example.com'],
  ['2020-03-04T00:00:00.000Z', 'LOGIN_SUCCESS', '100%@example.com'],
] as const;

beforeAll(async () => {
  admin = await server.signIn('ADMIN');
  const rows = EVENTS.map(([createdAt, type, username], index) => ({
    createdAt,
    type,
    username,
    message: String(index),
  }));
  await server.services.write(null, (tx) => tx.insertInto('auditEvents').values(rows).execute());
});

/** The places in EVENTS of what a filter finds. */
async function found(filter: object) {
  const { mixtures } = await admin.call(getAuditPage, { body: { to: '2020-12-31', ...filter } });
  return mixtures.map(({ message }) => Number(message));
}

test('answers in the shape of the specification, newest first', async () => {
  const body = { from: null, to: '', who: null, type: [], pageNo: 0, pageSize: 1 };
  expect(await admin.call(getAuditPage, { body })).toMatchObject({
    mixtures: [{ username: admin.email, event: 'LOGIN_SUCCESS' }],
    page: 0,
    totalPages: EVENTS.length + 2,
  });
});

test.each([
  [{ from: '2020-03-02', to: '2020-03-02' }, [4, 3, 2, 1]],
  [{ from: '2020-03-02T12:00:00.000Z', to: '2020-03-03T00:00:00Z' }, [5, 4, 3, 2]],
  [{ from: '2020-03-02T01:00:00+01:00', to: '2020-03-02T13:00:00+01:00' }, [3, 2, 1]],
  [{ from: '2020-03-03', to: '2020-03-02' }, []],
  [{ type: ['LOGOUT', 'DOWNLOAD_PDF'] }, [5, 4, 3, 2, 0]],
  [{ who: ' ANNA ' }, [5, 4, 1, 0]],
  [{ who: 'b_a' }, [2]],
  [{ who: '%' }, [6]],
  [{ who: 'nobody' }, []],
  [{ who: 'anna', type: ['LOGOUT'], from: '2020-03-02' }, [4]],
])('filters by %j', async (filter, expected) => {
  expect(await found(filter)).toEqual(expected);
});

test.each([1, 2, 3, 4, 7, 8])('pages of %i show each event once, in order', async (pageSize) => {
  const pages = await Promise.all(
    Array.from({ length: 9 }, (_, pageNo) => found({ pageNo, pageSize })),
  );
  expect(pages.flat()).toEqual([6, 5, 4, 3, 2, 1, 0]);
});

test.each([
  [{ from: '2020-02-30' }, 'from'],
  [{ to: 'yesterday' }, 'to'],
  [{ to: '2020-03-02T25:00' }, 'to'],
  [{ type: ['NO_SUCH_EVENT'] }, 'type.0'],
  [{ pageSize: 0 }, 'pageSize'],
  [{ pageNo: -1 }, 'pageNo'],
  [{ who: 'a\0' }, 'who'],
])('refuses %j', async (body, field) => {
  expect(await admin.send(getAuditPage, { body })).toMatchObject({ status: 400, fault: { field } });
});

test('finds every match among very many names', async () => {
  const crowd = Array.from({ length: 20_100 }, (_, index) => ({
    createdAt: '2021-01-01T00:00:00.000Z',
    type: 'LOGIN_ATTEMPT' as const,
    username: `guest.${index}@example.com`,
    message: '',
  }));
  await server.services.write(null, async (tx) => {
    for (const batch of inBatches(crowd))
      await tx.insertInto('auditEvents').values(batch).execute();
  });
  expect(await found({ who: 'anna' })).toEqual([5, 4, 1, 0]);
  expect((await admin.call(getAuditPage, { body: { who: 'guest' } })).totalEvents).toBe(
    crowd.length,
  );
});
