import { beforeAll, describe, expect, test } from 'vitest';
import { getAdmins } from '@/core/contract/admins';
import { getCandidates } from '@/core/contract/candidates';
import { getConsultants, inviteConsultants, updateConsultant } from '@/core/contract/consultants';
import { getLocalAdmins } from '@/core/contract/local-admins';
import { install } from '@server/install';
import { addCandidate, changeOf, LOCALES } from '../support/people';
import { serverForTests, type TestUser } from '../support/server';

const server = serverForTests({ env: { SAMPLE_CATALOGUE: 'false' } });
const PEOPLE = [
  { name: 'Łucja', surname: 'Żak', companyName: '100% Natur' },
  { name: 'Maria', surname: 'Weiß', companyName: '100 Rosen', customerId: 'a_b' },
  { name: 'Olga', surname: 'Kos', companyName: 'Wow! \\o/', customerId: 'axb' },
];
let admin: TestUser;
let regionId: number;

beforeAll(async () => {
  regionId = (await server.addRegion('North')).id;
  admin = await server.signIn('ADMIN', { email: 'root@example.com' });
  for (const [index, person] of PEOPLE.entries()) {
    const details = (kind: string) => ({ ...person, email: `${kind}${index}@example.com` });
    await server.addAccount('ADMIN', details('a'));
    await server.addAccount('LOCAL_ADMIN', details('l'));
    await server.addAccount('APP_USER', details('u'));
    await addCandidate(server, { ...details('c'), regionId });
  }
});

describe.each([
  ['admins', getAdmins],
  ['localAdmins', getLocalAdmins],
  ['users', getConsultants],
  ['candidates', getCandidates],
])('searching the %s', (list, endpoint) => {
  test.each([
    ['łucja', 'Łucja'],
    ['lucja', 'Łucja'],
    ['ZAK ŁUC', 'Łucja'],
    ['weiss', 'Maria'],
    ['%', 'Łucja'],
    ['100%', 'Łucja'],
    ['_', 'Maria'],
    ['a_b', 'Maria'],
    ['!', 'Olga'],
    ['\\', 'Olga'],
  ])('for %s finds only %s', async (search, name) => {
    const { body } = await admin.send(endpoint, { query: { search } });
    expect(body[list].map((row) => (row.kokoBaseUser ?? row).name)).toEqual([name]);
  });
});

test('search follows a change of name', async () => {
  const find = async (search: string) =>
    (await admin.call(getConsultants, { query: { search } })).users;
  const [olga] = await find('olga');
  await admin.call(updateConsultant, { body: changeOf(olga, { surname: 'Śliwa', regionId }) });
  expect(await find('olga kos')).toEqual([]);
  expect(await find('olga sliwa')).toHaveLength(1);
});

test('pages hold ten, newest first, and each account once', async () => {
  const emails = Array.from({ length: 23 }, (_, index) => `paged${index}@example.com`);
  await admin.call(inviteConsultants, { body: { emails, regionId, ...LOCALES } });
  const pages = await Promise.all(
    [0, 1, 2, 3].map((pageNo) =>
      admin.call(getConsultants, { query: { search: 'paged', pageNo } }),
    ),
  );

  expect(pages.map(({ users, totalPages }) => [users.length, totalPages])).toEqual([
    [10, 3],
    [10, 3],
    [3, 3],
    [0, 3],
  ]);
  expect(pages.flatMap(({ users }) => users.map((user) => user.kokoBaseUser.email))).toEqual(
    emails.toReversed(),
  );
});

test('a start renews the search keys of an earlier release', async () => {
  await server.addAccount('APP_USER', {
    email: 'old@example.com',
    name: 'Jörg',
    surname: "O'Brien",
  });
  await server.services.write(null, (tx) =>
    tx
      .updateTable('accounts')
      .set({ searchKey: "jorg o'brien" })
      .where('name', '=', 'Jörg')
      .execute(),
  );
  const found = async () =>
    JSON.stringify(await admin.call(getConsultants, { query: { search: 'joerg O’Brien' } }));
  expect(await found()).not.toContain('old@example.com');
  await install(server.services);
  expect(await found()).toContain('old@example.com');
});
