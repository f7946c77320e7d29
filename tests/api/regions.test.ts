import { beforeAll, expect, test } from 'vitest';
import { createConsultant } from '@/core/contract/consultants';
import { deleteRegion, getMyRegions, getRegions, saveRegion } from '@/core/contract/regions';
import { getOpenRegions, registerCandidate } from '@/core/contract/registration';
import { addCandidate, ENGLISH, LOCALES, POLISH } from '../support/people';
import { serverForTests, type TestUser } from '../support/server';

const server = serverForTests();
let admin: TestUser;

beforeAll(async () => {
  admin = await server.signIn('ADMIN');
});

const addRegion = (name: string) =>
  admin.call(saveRegion, { body: { name, enabled: true, defaultLocale: ENGLISH } });

test('regions are listed by name, alike on both databases', async () => {
  for (const name of ['Zagreb', 'łódź', ' Århus ']) await addRegion(name);
  for (const endpoint of [getRegions, getMyRegions]) {
    const names = (await admin.call(endpoint)).map(({ name }) => name);
    expect(names).toEqual(['Århus', 'Europe', 'łódź', 'Zagreb']);
  }
});

test('a region is changed, but not from a stale copy', async () => {
  const body = { ...(await addRegion('Silesia')), name: 'SILESIA', defaultLocale: POLISH };
  expect(await admin.call(saveRegion, { body })).toEqual({ ...body, version: 1 });
  expect((await server.auditTrail(admin.email)).at(-1)).toBe('SAVE_REGION');
  expect((await admin.send(saveRegion, { body })).code).toBe('STALE');
  expect((await admin.send(saveRegion, { body: { ...body, id: 999 } })).status).toBe(404);
});

test.each([
  [400, 'name', '  '],
  [409, 'name', 'europe'],
  [400, 'defaultLocale', { language: 'fi', country: 'FI' }],
])('a region is refused with %i for a bad %s', async (status, field, value) => {
  const body = { name: 'Lapland', enabled: true, defaultLocale: ENGLISH, [field]: value };
  expect(await admin.send(saveRegion, { body })).toMatchObject({ status, fault: { field } });
});

test('a disabled region takes no new candidates', async () => {
  const region = await addRegion('Closing');
  const accepted = { termsConfirmed: true, privacyPolicyConfirmed: true };
  const apply = (email: string) =>
    server.visitor.send(registerCandidate, {
      body: { email, regionId: region.id, ...LOCALES, ...accepted },
    });
  expect((await apply('early@example.com')).status).toBe(200);

  await admin.call(saveRegion, { body: { ...region, enabled: false } });
  expect((await apply('late@example.com')).fault.translationKey).toBe('ERROR_REGION_CLOSED');
  expect((await server.visitor.call(getOpenRegions)).map(({ id }) => id)).not.toContain(region.id);
});

test('a region in use stays, and the error names each use', async () => {
  const { id } = await addRegion('Busy');
  await server.addAccount('APP_USER', { regionId: id });
  await server.addAccount('APP_USER', { regionId: id });
  await server.addAccount('LOCAL_ADMIN', { managedRegionIds: [id] });
  await addCandidate(server, { email: 'busy@example.com', regionId: id });

  expect((await admin.send(deleteRegion, { query: { id } })).body).toEqual({
    code: 'IN_USE',
    errorDataList: [
      { translationKey: 'ERROR_REGION_HAS_USERS', param: '2' },
      { translationKey: 'ERROR_REGION_HAS_LOCAL_ADMINS', param: '1' },
      { translationKey: 'ERROR_REGION_HAS_CANDIDATES', param: '1' },
    ],
  });
  const listed = (await admin.call(getRegions)).find((region) => region.id === id);
  expect(listed?.usage).toEqual({ users: 2, localAdmins: 1, candidates: 1 });
});

test('a region that nobody belongs to is deleted with its offer', async () => {
  const offers = () => server.db.selectFrom('offers').select('regionId').execute();
  const [{ regionId: id }] = await offers();
  expect(await admin.call(deleteRegion, { query: { id } })).toBe(true);
  expect(await offers()).toEqual([]);
  expect((await server.auditTrail(admin.email)).at(-1)).toBe('DELETE_REGION');

  expect((await admin.send(deleteRegion, { query: { id } })).status).toBe(404);
  const body = { email: 'lost@example.com', regionId: id, ...LOCALES };
  expect(await admin.send(createConsultant, { body })).toMatchObject({
    status: 400,
    fault: { field: 'regionId' },
  });
});
