import { expect, test } from 'vitest';
import { claimsOf, DE, EN, installationForTests, LOCALES, NUMBER, PASSWORD, PL } from './client';

const site = installationForTests({ ACCESS_TOKEN_SECONDS: '600' });
const NEW_PASSWORD = { password: 'sea buckthorn oil', passwordRepeated: 'sea buckthorn oil' };

test('a visitor reads the texts, their version and the health', async () => {
  const { visitor } = site;
  const texts = await visitor.ok('GET /public/api/translations');
  expect(Object.keys(texts.GENERIC_ERROR).sort()).toEqual(['de_DE', 'en_GB', 'es_ES', 'pl_PL']);
  expect(texts).toMatchObject({
    USER_FALLBACK_SAME_AS_PREFERRED: {
      en_GB: 'The second language must differ from the preferred language.',
    },
    GENERIC_PDF_DOWNLOAD_SUCCESS: { en_GB: expect.any(String) },
    GENERIC_PDF_DOWNLOAD_FAILURE: { en_GB: expect.any(String) },
  });
  const { id } = await visitor.ok('GET /public/api/translations/version');
  expect(id).toEqual(NUMBER);
  expect(await site.admin.ok('GET /secured/api/version')).toMatchObject({ id });
  await visitor.ok('GET /public/api/health');
  expect((await visitor.ok('GET /public/api/openapi.json')).paths).toHaveProperty([
    '/secured/api/skincareprogram',
  ]);
});

test('a candidate registers, confirms, is admitted, and signs in', async () => {
  const { visitor, admin, region } = site;
  const details = {
    email: 'lucja@example.com',
    customerId: 'K-1',
    companyName: 'Studio Róża',
    name: 'Łucja',
    surname: 'Kos',
    phoneNo: null,
    preferredLocale: PL,
    fallbackLocale: EN,
    regionId: region.id,
  };
  const consent = { termsConfirmed: true, privacyPolicyConfirmed: true };
  const register = 'POST /public/api/candidate';
  expect(await visitor.refusal(register, { ...details, ...consent, termsConfirmed: false })).toBe(
    400,
  );
  expect(await visitor.refusal(register, { ...details, ...consent, fallbackLocale: PL })).toBe(400);
  await visitor.ok(register, { ...details, ...consent, email: ' Lucja@Example.com ' });

  const list = 'GET /secured/api/local-admin/candidates?pageNo=0&pageSize=10&search=';
  const { candidates, totalPages } = await admin.ok(list);
  expect(totalPages).toBe(1);
  expect(candidates).toMatchObject([
    { ...details, ...consent, phoneNo: '', emailConfirmed: false, id: NUMBER, version: NUMBER },
  ]);
  const [{ id, version }] = candidates;
  const admission = { customerId: 'K-2', kokoCandidateId: id, version };
  expect(await admin.refusal('POST /secured/api/local-admin/user/register', admission)).toBe(400);

  const link = await site.mailedLink(details.email);
  expect(link.origin + link.pathname).toBe(`${site.url}/candidate/confirm`);
  const confirmation = Object.fromEntries(link.searchParams);
  await visitor.ok('POST /public/api/candidate/confirm', confirmation);
  expect(await visitor.refusal('POST /public/api/candidate/confirm', confirmation)).toBe(400);

  expect(await admin.ok('POST /secured/api/local-admin/user/register', admission)).toMatchObject({
    enabled: true,
    region,
    kokoBaseUser: { email: details.email, customerId: 'K-2', name: 'Łucja' },
  });
  const claims = claimsOf((await site.acceptInvitation(details.email, 1)).token);
  expect(claims).toEqual({
    sub: details.email,
    authorities: 'APP_USER',
    preferredLanguage: 'pl_PL',
    fallbackLocale: 'en_GB',
    mustResetPassword: false,
    iat: NUMBER,
    exp: claims.iat + 600,
    uid: expect.any(String),
    sid: expect.any(String),
    auth_time: NUMBER,
  });
});

test('a candidate needs no optional detail, and can be deleted', async () => {
  const { visitor, admin, region } = site;
  await visitor.ok('POST /public/api/candidate', {
    email: 'brief@example.com',
    ...LOCALES,
    regionId: region.id,
    termsConfirmed: true,
    privacyPolicyConfirmed: true,
  });
  const { candidates } = await admin.ok('GET /secured/api/local-admin/candidates?search=brief');
  const remove = `DELETE /secured/api/local-admin/user/register?id=${candidates[0].id}`;
  expect(await admin.ok(remove)).toBe(true);
  expect(await admin.refusal(remove)).toBe(404);
});

test('a login is refreshed by either token, until the logout', async () => {
  const { visitor } = site;
  const user = await site.addConsultant('refresh@example.com');
  const refresh = 'POST /secured/api/authorization/reresh';
  for (const body of [undefined, null, {}]) {
    expect(await user.ok(refresh, body)).toHaveProperty('token');
  }
  expect(await visitor.ok(refresh, { refreshToken: user.refreshToken })).toHaveProperty('token');
  expect(await visitor.refusal(refresh)).toBe(401);

  await user.ok('POST /secured/api/authorization/logout');
  expect(await user.refusal('GET /secured/api/user')).toBe(401);
  expect(await visitor.refusal(refresh, { refreshToken: user.refreshToken })).toBe(401);
});

test('a password is reset by a link, and changed when signed in', async () => {
  const { visitor } = site;
  const username = 'reset@example.com';
  const before = await site.addConsultant(username);
  await visitor.ok('POST /public/api/authorization/reset', { username });
  const token = (await site.mailedLink(username, 1)).pathname.split('/').at(-1);
  const change = { username, ...NEW_PASSWORD, token };
  const byLink = 'POST /public/api/authorization/change';
  expect(await visitor.refusal(byLink, { ...change, passwordRepeated: 'another' })).toBe(400);
  await visitor.ok(byLink, change);
  expect(await visitor.refusal(byLink, change)).toBe(400);
  expect(await before.refusal('GET /secured/api/user')).toBe(401);
  const old = { username, password: PASSWORD };
  expect(await visitor.refusal('POST /public/api/authorization/login', old)).toBe(401);

  const user = await site.logIn(username, NEW_PASSWORD.password);
  await user.ok('POST /secured/api/authorization/change', {
    password: PASSWORD,
    passwordRepeated: PASSWORD,
  });
  await site.logIn(username);
});

test.each([
  ['an object', (id: number) => ({ id })],
  ['a bare number', (id: number) => id],
])('a password change is forced with the id as %s', async (shape, bodyOf) => {
  const username = `${shape.replaceAll(' ', '.')}@example.com`;
  const { id } = await (await site.addConsultant(username)).ok('GET /secured/api/user');
  await site.admin.ok('POST /secured/api/local-admin/user/forcepasschange', bodyOf(id));

  const forced = await site.logIn(username);
  expect(claimsOf(forced.token).mustResetPassword).toBe(true);
  expect(await forced.refusal('GET /secured/api/dataForEvaluations')).toBe(403);
  await forced.ok('POST /secured/api/authorization/change', NEW_PASSWORD);
  const { token } = await site.logIn(username, NEW_PASSWORD.password);
  expect(claimsOf(token).mustResetPassword).toBe(false);
});

test('users edit their own details and PDF data, and nothing else', async () => {
  const user = await site.addConsultant('self@example.com');
  const read = await user.ok('GET /secured/api/user');
  const edit = {
    name: 'Ewa',
    surname: 'Lis',
    phoneNo: '1',
    companyName: 'Lis',
    preferredLocale: DE,
    fallbackLocale: EN,
  };
  const notHers = { id: 1, email: 'other@example.com', customerId: 'X', role: 'ADMIN' };
  const saved = await user.ok('PUT /secured/api/user', { ...read, ...edit, ...notHers });
  expect(saved).toEqual({ ...read, ...edit, version: read.version + 1 });
  expect(await user.refusal('PUT /secured/api/user', read)).toBe(409);

  const pdfData = {
    id: read.pdfUserInfo.id,
    companyName: 'Salon Lis',
    companyPhoneNo: '2',
    email: 'salon@example.com',
    companyAddressLine1: 'Długa 1',
    companyAddressLine2: '00-001 Warszawa',
    companyAddressLine3: '',
  };
  const body = { ...pdfData, version: read.pdfUserInfo.version };
  expect(await user.ok('PUT /secured/api/user/pdfdata', body)).toMatchObject(pdfData);
  expect(await user.refusal('PUT /secured/api/user/pdfdata', body)).toBe(409);
  expect((await user.ok('GET /secured/api/user')).pdfUserInfo).toMatchObject(pdfData);
});

test.each([
  ['admin/admin', 'admin/admin', 'admins', true],
  ['admin/local-admin', 'admin/local-admin', 'localAdmins', false],
  ['local-admin/user', 'local-admin/user/new', 'users', true],
])('%s creates, lists, changes and deletes', async (path, newPath, listName, enabled) => {
  const { admin, region } = site;
  const url = `/secured/api/${path}`;
  const form = { email: `${listName.toLowerCase()}@example.org`, ...LOCALES, regionId: region.id };
  const created = await admin.ok(`POST /secured/api/${newPath}`, form);
  const { id, version, kokoBaseUser } = created;
  expect(created).toMatchObject({ enabled, credentialsNonExpired: false, kokoBaseUser: { id } });
  expect(await admin.refusal(`POST /secured/api/${newPath}`, form)).toBe(409);
  for (const pageSize of [10, 1000]) {
    expect(await admin.ok(`GET ${url}?pageNo=0&pageSize=${pageSize}&search=.org`)).toEqual({
      [listName]: [created],
      totalPages: 1,
    });
  }

  const details = {
    name: 'Ola',
    customerId: 'K-9',
    surname: 'Sowa',
    phoneNo: '3',
    companyName: 'Sowa',
    ...LOCALES,
  };
  const change = {
    ...details,
    enabled: true,
    regionId: region.id,
    id,
    version,
    baseVersion: kokoBaseUser.version,
  };
  expect(await admin.ok(`PUT ${url}`, change)).toMatchObject({
    enabled: true,
    kokoBaseUser: details,
  });
  expect(await admin.refusal(`PUT ${url}`, change)).toBe(409);
  await admin.ok(`POST ${url}/forcepasschange`, { id });
  await admin.ok(`POST ${url}/forcepasschange`, id);
  expect(await admin.ok(`DELETE ${url}?id=${id}`)).toBe(true);
  expect(await admin.refusal(`DELETE ${url}?id=${id}`)).toBe(404);
});

test('a local administrator works in the managed regions and languages only', async () => {
  const { admin } = site;
  const north = { name: 'North', defaultLocale: PL, enabled: true };
  const region = await admin.ok('POST /secured/api/admin/regions', north);
  const email = 'north@example.com';
  const { id, version } = await admin.ok('POST /secured/api/admin/local-admin', {
    email,
    ...LOCALES,
  });
  const duties = { regions: [region], translationLanguages: [PL] };
  const change = { id, version, ...LOCALES, enabled: true, ...duties };
  expect(await admin.ok('PUT /secured/api/admin/local-admin', change)).toMatchObject(duties);
  const local = await site.acceptInvitation(email);

  expect(await local.ok('GET /secured/api/local-admin/myregions')).toMatchObject([
    { id: region.id, name: 'North' },
  ]);
  expect(await local.ok('GET /secured/api/local-admin/user')).toEqual({ users: [], totalPages: 0 });
  const elsewhere = { email: 'x@example.com', ...LOCALES, regionId: site.region.id };
  expect(await local.refusal('POST /secured/api/local-admin/user/new', elsewhere)).toBe(403);
  expect(await local.refusal('DELETE /secured/api/local-admin/user?id=1')).toBe(404);
  expect(await local.refusal('GET /secured/api/admin/admin')).toBe(403);

  expect(await local.ok('GET /secured/api/translations/allowedlocales')).toEqual([PL]);
  const text = { key: 'GENERIC_ERROR', textType: 'INTERFACE', comment: '', value: 'Błąd' };
  await local.ok('POST /secured/api/translations', { ...text, locale: PL });
  expect(await local.refusal('POST /secured/api/translations', { ...text, locale: DE })).toBe(403);
});
