import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MAX_LOGO_LENGTH, updatePdfData, updateUser } from '@/core/contract/self-service';
import { getUser } from '@/core/contract/user';
import { toLocale } from '@/core/domain/locale';
import { serverForTests } from '../support/server';

const server = serverForTests();
const LOGO = `data:image/jpeg;base64,${readFileSync('tests/fixtures/logo.jpg', 'base64')}`;
const DETAILS = {
  name: 'Żaneta',
  surname: 'Wójcik',
  preferredLocale: toLocale('pl_PL'),
  fallbackLocale: toLocale('de_DE'),
};

test('users change their own details, and nothing else in any account', async () => {
  const [user, other] = [await server.signIn(), await server.signIn()];
  const smuggled = { id: other.id, email: 'new@example.com', customerId: '7', role: 'ADMIN' };
  const saved = await user.call(updateUser, { body: { ...DETAILS, ...smuggled, version: 0 } });

  expect(saved).toMatchObject({
    ...DETAILS,
    id: user.id,
    email: user.email,
    customerId: '',
    version: 1,
  });
  expect(await user.call(getUser)).toEqual(saved);
  expect(await other.call(getUser)).toMatchObject({ name: '', version: 0 });
});

test.each([
  ['UPDATE_USER_DATA', updateUser, DETAILS],
  ['UPDATE_PDF_DATA', updatePdfData, {}],
])(
  '%s: of two saves from one version, one is stale, and both are audited',
  async (event, endpoint, body) => {
    const user = await server.signIn();
    const save = (companyName: string) =>
      user.send(endpoint, { body: { ...body, companyName, version: 0 } });
    const replies = await Promise.all([save('One'), save('Other')]);

    expect(replies.filter(({ status }) => status === 200)).toHaveLength(1);
    expect(replies.find(({ status }) => status === 409)?.code).toBe('STALE');
    expect((await server.auditTrail(user.email)).slice(2)).toEqual([
      event,
      `${event}_SUCCESS`,
      event,
    ]);
  },
);

test('a logo stays through a save that leaves it out, and null removes it', async () => {
  const user = await server.signIn();
  await user.call(updatePdfData, { body: { logo: LOGO } });
  await user.call(updatePdfData, { body: { companyName: 'Salon Róża' } });
  expect((await user.call(getUser)).pdfUserInfo).toMatchObject({
    companyName: 'Salon Róża',
    logo: LOGO,
  });
  expect(await user.call(updatePdfData, { body: { logo: null } })).toMatchObject({ logo: null });
});

test.each([
  ['a wrong e-mail', 'email', 'salon at example', 'ERROR_EMAIL'],
  ['an SVG', 'logo', `data:image/svg+xml;base64,${btoa('<svg/>')}`, 'ERROR_LOGO_UNREADABLE'],
  ['text as a PNG', 'logo', `data:image/png;base64,${btoa('no picture')}`, 'ERROR_LOGO_UNREADABLE'],
  ['half a JPEG', 'logo', LOGO.slice(0, 1203), 'ERROR_LOGO_UNREADABLE'],
  ['a large logo', 'logo', LOGO.padEnd(MAX_LOGO_LENGTH + 1, 'A'), 'ERROR_LOGO_TOO_LARGE'],
])('PDF data with %s is refused', async (_, field, value, translationKey) => {
  const user = await server.signIn();
  const reply = await user.send(updatePdfData, { body: { [field]: value } });
  expect(reply).toMatchObject({ status: 400, fault: { field, translationKey } });
});
