import { beforeAll, expect, test } from 'vitest';
import { saveBrand } from '@/core/contract/brand';
import { ROUTES } from '@server/routes';
import { blankPng } from '../support/logo';
import { serverForTests } from '../support/server';

// Who may call what, as the specification has it. Nothing here is read from the contract.

const IN = 'admitted';
/** `disabled` and `forced` are administrators: one disabled since, one due a password change. */
const PUBLIC = {
  visitor: IN,
  disabled: IN,
  forced: IN,
  APP_USER: IN,
  CONTENT_EDITOR: IN,
  LOCAL_ADMIN: IN,
  ADMIN: IN,
};
const ANY_LOGIN = { ...PUBLIC, visitor: 401, disabled: 401 };
const EVERY_ROLE = { ...ANY_LOGIN, forced: 403 };
const BACK_OFFICE = { ...EVERY_ROLE, APP_USER: 403, CONTENT_EDITOR: 403 };
const ADMIN_ONLY = { ...BACK_OFFICE, LOCAL_ADMIN: 403 };

const ACCESS = {
  'GET /public/api/health': PUBLIC,
  'GET /public/api/openapi.json': PUBLIC,
  'GET /public/api/translations': PUBLIC,
  'GET /public/api/translations/version': PUBLIC,
  'GET /public/api/brand': PUBLIC,
  'GET /public/api/brand/icon': PUBLIC,
  'GET /manifest.webmanifest': PUBLIC,
  'PUT /secured/api/admin/brand': ADMIN_ONLY,
  'POST /public/api/authorization/login': PUBLIC,
  'POST /public/api/authorization/reset': PUBLIC,
  'POST /public/api/authorization/change': PUBLIC,
  'POST /public/api/candidate': PUBLIC,
  'POST /public/api/candidate/confirm': PUBLIC,
  'GET /public/api/candidate/regions': PUBLIC,

  'POST /secured/api/authorization/change': ANY_LOGIN,
  'POST /secured/api/authorization/reresh': ANY_LOGIN,
  'POST /secured/api/authorization/logout': ANY_LOGIN,

  'GET /secured/api/version': EVERY_ROLE,
  'GET /secured/api/user': EVERY_ROLE,
  'PUT /secured/api/user': EVERY_ROLE,
  'PUT /secured/api/user/pdfdata': EVERY_ROLE,
  'GET /secured/api/user/second-factor': EVERY_ROLE,
  'POST /secured/api/user/second-factor': EVERY_ROLE,
  'POST /secured/api/user/second-factor/confirm': EVERY_ROLE,
  'POST /secured/api/user/second-factor/recovery-codes': EVERY_ROLE,
  'POST /secured/api/user/second-factor/remove': EVERY_ROLE,
  'GET /secured/api/user/logins': EVERY_ROLE,
  'POST /secured/api/user/logins/end': EVERY_ROLE,
  'GET /secured/api/salon': EVERY_ROLE,
  'PUT /secured/api/salon/letterhead': EVERY_ROLE,
  'PUT /secured/api/salon/owners': EVERY_ROLE,
  'PUT /secured/api/salon/statistics': EVERY_ROLE,
  'POST /secured/api/salon/invitations': EVERY_ROLE,
  'POST /secured/api/salon/requests/answer': EVERY_ROLE,
  'POST /secured/api/salon/leave': EVERY_ROLE,
  'POST /secured/api/salon/notices/read': EVERY_ROLE,
  'GET /secured/api/dataForEvaluations': EVERY_ROLE,
  'POST /secured/api/recalls/heard': EVERY_ROLE,
  'GET /secured/api/changes': EVERY_ROLE,
  'GET /secured/api/clients': EVERY_ROLE,
  'POST /secured/api/clients': EVERY_ROLE,
  'DELETE /secured/api/clients': EVERY_ROLE,
  'POST /secured/api/clients/erased': EVERY_ROLE,
  'POST /secured/api/batches': EVERY_ROLE,
  'POST /secured/api/records': EVERY_ROLE,
  'DELETE /secured/api/records': EVERY_ROLE,
  'PUT /secured/api/attachments': EVERY_ROLE,
  'GET /secured/api/attachments': EVERY_ROLE,
  'GET /secured/api/skincareprogram': EVERY_ROLE,
  'POST /secured/api/skincareprogram': EVERY_ROLE,
  'DELETE /secured/api/skincareprogram': EVERY_ROLE,
  'GET /secured/api/skincareprogram/page': EVERY_ROLE,
  'POST /secured/api/skincareprogram/pdf/generate': EVERY_ROLE,
  'GET /secured/api/skincareprogram/pdf/download': EVERY_ROLE,
  'POST /secured/api/skincareprogram/pdf/event': EVERY_ROLE,
  'GET /secured/api/translations': EVERY_ROLE,
  'GET /secured/api/translations/locales': EVERY_ROLE,
  'GET /secured/api/translations/allowedlocales': EVERY_ROLE,

  'POST /secured/api/translations': BACK_OFFICE,
  'DELETE /secured/api/translations': BACK_OFFICE,
  'GET /secured/api/translations/export': BACK_OFFICE,
  'POST /secured/api/translations/import': BACK_OFFICE,
  'GET /secured/api/translations/page': BACK_OFFICE,
  'GET /secured/api/translations/completeness': BACK_OFFICE,

  'GET /secured/api/local-admin/myregions': BACK_OFFICE,
  'GET /secured/api/local-admin/user': BACK_OFFICE,
  'PUT /secured/api/local-admin/user': BACK_OFFICE,
  'DELETE /secured/api/local-admin/user': BACK_OFFICE,
  'POST /secured/api/local-admin/user/new': BACK_OFFICE,
  'POST /secured/api/local-admin/user/invite': BACK_OFFICE,
  'POST /secured/api/local-admin/user/forcepasschange': BACK_OFFICE,
  'POST /secured/api/local-admin/user/register': BACK_OFFICE,
  'DELETE /secured/api/local-admin/user/register': BACK_OFFICE,
  'GET /secured/api/local-admin/candidates': BACK_OFFICE,
  'GET /secured/api/local-admin/invitations/delivery': BACK_OFFICE,
  'POST /secured/api/local-admin/invitations/links': BACK_OFFICE,
  'POST /secured/api/local-admin/invitations/resend': BACK_OFFICE,
  'PUT /secured/api/local-admin/invitations/address': BACK_OFFICE,
  'GET /secured/api/local-admin/salons': BACK_OFFICE,
  'POST /secured/api/local-admin/salons/join': BACK_OFFICE,
  'POST /secured/api/local-admin/salons/leave': BACK_OFFICE,
  'GET /secured/api/local-admin/salons/requests': BACK_OFFICE,
  'DELETE /secured/api/local-admin/salons/requests': BACK_OFFICE,
  'GET /secured/api/local-admin/catalogue': BACK_OFFICE,
  'GET /secured/api/local-admin/products/availability': BACK_OFFICE,
  'PUT /secured/api/local-admin/products/availability': BACK_OFFICE,
  'GET /secured/api/local-admin/products/disallowed': BACK_OFFICE,
  'PUT /secured/api/local-admin/products/disallowed': BACK_OFFICE,

  'GET /secured/api/admin/status': ADMIN_ONLY,
  'GET /secured/api/admin/admin': ADMIN_ONLY,
  'POST /secured/api/admin/admin': ADMIN_ONLY,
  'PUT /secured/api/admin/admin': ADMIN_ONLY,
  'DELETE /secured/api/admin/admin': ADMIN_ONLY,
  'POST /secured/api/admin/admin/forcepasschange': ADMIN_ONLY,
  'GET /secured/api/admin/local-admin': ADMIN_ONLY,
  'POST /secured/api/admin/local-admin': ADMIN_ONLY,
  'PUT /secured/api/admin/local-admin': ADMIN_ONLY,
  'DELETE /secured/api/admin/local-admin': ADMIN_ONLY,
  'POST /secured/api/admin/local-admin/forcepasschange': ADMIN_ONLY,
  'GET /secured/api/admin/regions': ADMIN_ONLY,
  'POST /secured/api/admin/regions': ADMIN_ONLY,
  'DELETE /secured/api/admin/regions': ADMIN_ONLY,
  'GET /secured/api/admin/languages': ADMIN_ONLY,
  'POST /secured/api/admin/languages': ADMIN_ONLY,
  'DELETE /secured/api/admin/languages': ADMIN_ONLY,
  'GET /secured/api/admin/languages/all': ADMIN_ONLY,
  'GET /secured/api/admin/reaction-reports': ADMIN_ONLY,
  'GET /secured/api/admin/reaction-reports/lots': ADMIN_ONLY,
  'GET /secured/api/local-admin/insights': BACK_OFFICE,
  'GET /secured/api/local-admin/insights/quiet-salons': BACK_OFFICE,
  'GET /secured/api/admin/outcomes': ADMIN_ONLY,
  'GET /secured/api/admin/recalls': ADMIN_ONLY,
  'POST /secured/api/admin/recalls': ADMIN_ONLY,
  'PUT /secured/api/admin/recalls': ADMIN_ONLY,
  'POST /secured/api/admin/audit': ADMIN_ONLY,
  'GET /secured/api/admin/emails': ADMIN_ONLY,
  'GET /secured/api/admin/product': ADMIN_ONLY,
  'POST /secured/api/admin/product': ADMIN_ONLY,
  'GET /secured/api/admin/product/id': ADMIN_ONLY,
  'GET /secured/api/admin/product/ids': ADMIN_ONLY,
  'GET /secured/api/admin/product/page': ADMIN_ONLY,
  'GET /secured/api/admin/skin-indicator': ADMIN_ONLY,
  'POST /secured/api/admin/skin-indicator': ADMIN_ONLY,
  'GET /secured/api/admin/skin-indicator/id': ADMIN_ONLY,
  'GET /secured/api/admin/skin-indicator/ids': ADMIN_ONLY,
  'GET /secured/api/admin/skin-indicator/page': ADMIN_ONLY,
  'GET /secured/api/admin/safety': ADMIN_ONLY,
  'POST /secured/api/admin/caution': ADMIN_ONLY,
  'DELETE /secured/api/admin/caution': ADMIN_ONLY,
  'POST /secured/api/admin/substance': ADMIN_ONLY,
  'DELETE /secured/api/admin/substance': ADMIN_ONLY,
  'GET /secured/api/admin/synonyms': ADMIN_ONLY,
  'POST /secured/api/admin/synonyms': ADMIN_ONLY,
  'DELETE /secured/api/admin/synonyms': ADMIN_ONLY,
  'GET /secured/api/admin/catalogue/readiness': ADMIN_ONLY,
  'PUT /secured/api/admin/product-photo': ADMIN_ONLY,
  'GET /secured/api/product-photo': EVERY_ROLE,
  'POST /secured/api/admin/starter-catalogue/adopt': ADMIN_ONLY,
  'GET /secured/api/admin/starter-catalogue': ADMIN_ONLY,
  'POST /secured/api/admin/starter-catalogue/retire': ADMIN_ONLY,
  'GET /secured/api/admin/evaluations': ADMIN_ONLY,
  'PUT /secured/api/admin/evaluations': ADMIN_ONLY,
  'GET /secured/api/admin/evaluations/export': ADMIN_ONLY,
  'POST /secured/api/admin/evaluations/import': ADMIN_ONLY,
  'GET /secured/api/admin/catalogue/export': ADMIN_ONLY,
  'POST /secured/api/admin/catalogue/import': ADMIN_ONLY,
  'POST /secured/api/admin/evaluations/columns': ADMIN_ONLY,
  'GET /secured/api/admin/evaluations/template': ADMIN_ONLY,
  'GET /secured/api/admin/catalogue/last-import': ADMIN_ONLY,
  'DELETE /secured/api/admin/catalogue/last-import': ADMIN_ONLY,
};

const server = serverForTests({ env: { SAMPLE_CATALOGUE: 'false' } });

async function signInEveryone() {
  const { id: regionId } = await server.addRegion('North');
  const disabled = await server.signIn('ADMIN');
  await server.services.write(null, (tx) =>
    tx.updateTable('accounts').set({ enabled: 0 }).where('id', '=', disabled.id).execute(),
  );
  return {
    visitor: server.visitor,
    disabled,
    forced: await server.signIn('ADMIN', { mustResetPassword: 1 }),
    APP_USER: await server.signIn('APP_USER'),
    CONTENT_EDITOR: await server.signIn('CONTENT_EDITOR'),
    LOCAL_ADMIN: await server.signIn('LOCAL_ADMIN', { managedRegionIds: [regionId] }),
    ADMIN: await server.signIn('ADMIN'),
  };
}

let everyone: Awaited<ReturnType<typeof signInEveryone>>;
beforeAll(async () => {
  everyone = await signInEveryone();
  await everyone.ADMIN.call(saveBrand, { body: { icon: blankPng(192) } });
});

test('the table has a row for every endpoint that is served, and no other', () => {
  const served = ROUTES.map(({ endpoint }) => `${endpoint.method} ${endpoint.path}`);
  expect(Object.keys(ACCESS).sort()).toEqual(served.sort());
});

// A request carries no input, so whoever is admitted gets an answer or is told what is missing.
test.each(Object.entries(ACCESS))('%s', async (name, expected) => {
  const [method, path] = name.split(' ');
  const callers = path.endsWith('/logout') ? await signInEveryone() : everyone;
  const outcomes: Record<string, number | string> = {};
  for (const [who, caller] of Object.entries(callers)) {
    const { status } = await caller.send({ method, path });
    outcomes[who] = status === 200 || status === 400 ? IN : status;
  }
  expect(outcomes).toEqual(expected);
});
