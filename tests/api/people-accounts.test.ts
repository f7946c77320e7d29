import { beforeAll, describe, expect, test } from 'vitest';
import * as admins from '@/core/contract/admins';
import { logIn, refreshLogin } from '@/core/contract/authorization';
import * as consultants from '@/core/contract/consultants';
import * as localAdmins from '@/core/contract/local-admins';
import { getMyRegions } from '@/core/contract/regions';
import { getUser } from '@/core/contract/user';
import { changeOf, LOCALES, POLISH } from '../support/people';
import { PASSWORD, serverForTests, type TestUser } from '../support/server';

const server = serverForTests({ env: { SAMPLE_CATALOGUE: 'false' } });
let admin: TestUser;
let regionId: number;

beforeAll(async () => {
  regionId = (await server.addRegion('North')).id;
  admin = await server.signIn('ADMIN');
});

const lastEvents = async (count: number) => (await server.auditTrail(admin.email)).slice(-count);

describe.each([
  {
    role: 'ADMIN',
    create: admins.createAdmin,
    update: admins.updateAdmin,
    remove: admins.deleteAdmin,
    force: admins.forceAdminPasswordChange,
  },
  {
    role: 'LOCAL_ADMIN',
    create: localAdmins.createLocalAdmin,
    update: localAdmins.updateLocalAdmin,
    remove: localAdmins.deleteLocalAdmin,
    force: localAdmins.forceLocalAdminPasswordChange,
  },
  {
    role: 'APP_USER',
    create: consultants.createConsultant,
    update: consultants.updateConsultant,
    remove: consultants.deleteConsultant,
    force: consultants.forceConsultantPasswordChange,
  },
] as const)('an account of role $role', ({ role, create, update, remove, force }) => {
  const form = (name: string) => ({
    email: `${name}.${role.toLowerCase()}@example.com`,
    ...LOCALES,
    regionId,
  });

  async function expectSignedOut({ send, refreshToken }: TestUser) {
    expect((await send(getUser)).status).toBe(401);
    expect((await server.visitor.send(refreshLogin, { body: { refreshToken } })).status).toBe(401);
  }

  test('is created without a password, in the specified shape', async () => {
    const { email } = form('new');
    const account = await admin.call(create, {
      body: { ...form('new'), email: ` ${email.toUpperCase()} `, name: 'Anna' },
    });

    expect(account).toMatchObject({
      kokoBaseUser: { id: account.id, email, name: 'Anna', surname: '', ...LOCALES },
      enabled: role !== 'LOCAL_ADMIN',
      credentialsNonExpired: false,
      version: 0,
      invited: true,
    });
    expect(await lastEvents(3)).toEqual([
      role === 'APP_USER' ? 'CREATE_USER' : 'CREATE_ADMIN',
      'ADMIN_CREATE_NEW_USER',
      'ADMIN_CREATE_NEW_USER_SUCCESS',
    ]);
  });

  test.each([
    [409, 'email', () => ({ email: admin.email })],
    [400, 'email', () => ({ email: 'anna@' })],
    [400, 'fallbackLocale', () => ({ preferredLocale: POLISH, fallbackLocale: POLISH })],
    [400, 'preferredLocale', () => ({ preferredLocale: { language: 'fi', country: 'FI' } })],
  ])('is refused with %i for a bad %s', async (status, field, fault) => {
    const reply = await admin.send(create, { body: { ...form('bad'), ...fault() } });
    expect(reply).toMatchObject({ status, fault: { field } });
  });

  test('is changed, but not from a stale copy', async () => {
    const account = await admin.call(create, { body: form('changed') });
    const body = changeOf(account, { surname: 'Nowak', preferredLocale: POLISH, regionId });
    expect(await admin.call(update, { body })).toMatchObject({
      version: 1,
      kokoBaseUser: { version: 1, surname: 'Nowak', preferredLocale: POLISH },
    });
    expect(await lastEvents(2)).toEqual([
      'ADMIN_UPDATE_USER_DATA',
      'ADMIN_UPDATE_USER_DATA_SUCCESS',
    ]);

    for (const versions of [{ version: 1 }, { baseVersion: 1 }]) {
      expect((await admin.send(update, { body: { ...body, ...versions } })).code).toBe('STALE');
    }
    expect(await lastEvents(1)).toEqual(['ADMIN_UPDATE_USER_DATA']);
  });

  test('loses its logins when disabled, and does not get them back when enabled', async () => {
    const user = await server.signIn(role);
    const body = { id: user.id, ...LOCALES, regionId };
    await admin.call(update, { body: { ...body, enabled: true } });
    expect((await user.send(getUser)).status).toBe(200);

    await admin.call(update, { body: { ...body, enabled: false } });
    const credentials = { username: user.email, password: PASSWORD };
    expect((await server.visitor.send(logIn, { body: credentials })).status).toBe(401);
    await admin.call(update, { body: { ...body, enabled: true } });
    await expectSignedOut(user);
  });

  test('can do nothing else once a password change is forced', async () => {
    const user = await server.signIn(role);
    await admin.call(force, { body: { id: user.id } });
    expect(await lastEvents(1)).toEqual(['FORCE_PASSWORD_CHANGE']);
    await expectSignedOut(user);
    const again = await server.logInAs(user.email);
    expect((await again.send(getUser)).code).toBe('PASSWORD_CHANGE_REQUIRED');
  });

  test('is deleted with its logins', async () => {
    const user = await server.signIn(role);
    expect(await admin.call(remove, { query: { id: user.id } })).toBe(true);
    expect(await lastEvents(1)).toEqual(['ADMIN_DELETE_USER_DATA']);
    await expectSignedOut(user);
    expect((await admin.send(remove, { query: { id: user.id } })).status).toBe(404);
  });
});

test("a local administrator's regions and languages are set, kept and take effect at once", async () => {
  const local = await server.signIn('LOCAL_ADMIN');
  const change = (duties: object) =>
    admin.send(localAdmins.updateLocalAdmin, {
      body: { id: local.id, ...LOCALES, enabled: true, ...duties },
    });
  const duties = { regions: [{ id: regionId, name: 'North' }], translationLanguages: [POLISH] };

  await change({ regions: [{ id: regionId }, { id: regionId }], translationLanguages: [POLISH] });
  expect(await local.call(getMyRegions)).toMatchObject(duties.regions);
  expect((await change({ regions: [{ id: 999 }] })).fault).toMatchObject({ field: 'regions' });
  expect((await change({ translationLanguages: [{ language: 'fi', country: 'FI' }] })).status).toBe(
    400,
  );
  expect((await change({})).body).toMatchObject(duties);

  await change({ regions: [] });
  expect(await local.call(getMyRegions)).toEqual([]);
});

test("a salon's records go with its last account, and the list says which that is", async () => {
  const first = await server.addAccount('APP_USER');
  const second = await server.addAccount('APP_USER');
  const { salonId } = first;
  const time = new Date().toISOString();
  await server.services.write(null, async (tx) => {
    await tx.updateTable('accounts').set({ salonId }).where('id', '=', second.id).execute();
    const record = {
      uuid: crypto.randomUUID(),
      version: 0,
      stamp: 'a',
      changeSeq: 1,
      content: '{}',
    };
    await tx
      .insertInto('formulas')
      .values({ ...record, salonId, authorUid: first.uid, createdAt: time, modifiedAt: time })
      .execute();
  });

  for (const [{ id }, lastOfSalon] of [
    [first, false],
    [second, true],
  ] as const) {
    expect((await admin.call(consultants.getConsultants, { query: { id } })).users).toMatchObject([
      { lastOfSalon },
    ]);
    await admin.call(consultants.deleteConsultant, { query: { id } });
    const formulas = await server.db.selectFrom('formulas').select('id').execute();
    expect(formulas).toHaveLength(lastOfSalon ? 0 : 1);
  }
});

describe('the last enabled administrator', () => {
  const alone = serverForTests({ env: { SAMPLE_CATALOGUE: 'false' } });

  test('stays, even when two remove themselves at once', async () => {
    await alone.addAccount('ADMIN', { enabled: 0 });
    const pair = [await alone.signIn('ADMIN'), await alone.signIn('ADMIN')];
    const replies = await Promise.all(
      pair.map(({ id, send }) => send(admins.deleteAdmin, { query: { id } })),
    );
    const statuses = replies.map(({ status }) => status);
    expect(statuses.toSorted((one, other) => one - other)).toEqual([200, 409]);

    const { id, send } = pair[statuses.indexOf(409)];
    const disabling = await send(admins.updateAdmin, { body: { id, ...LOCALES, enabled: false } });
    expect(disabling).toMatchObject({ status: 409, fault: { translationKey: 'ERROR_LAST_ADMIN' } });
    expect((await send(getUser)).body.enabled).toBe(true);
  });
});
