import { beforeAll, expect, test } from 'vitest';
import { getBrand, getBrandIcon, getManifest, saveBrand } from '@/core/contract/brand';
import { downloadPdf, generatePdf, saveFormula } from '@/core/contract/formulas';
import { requestPasswordReset } from '@/core/contract/passwords';
import { getTranslationVersion } from '@/core/contract/public-texts';
import { startSecondFactor } from '@/core/contract/second-factor';
import { SHIPPED_CATALOGUES } from '@/core/i18n/shipped';
import { createTranslator } from '@/core/i18n/translator';
import { formulaBody } from '../support/formulas';
import { blankPng } from '../support/logo';
import { mailsTo } from '../support/mailbox';
import { readPdfText } from '../support/pdf';
import { serverForTests } from '../support/server';

const NAME = "L'Été <b>{x}</b> $& #1";
const server = serverForTests();
let admin;
beforeAll(async () => {
  admin = await server.logInAs((await server.addAccount('ADMIN')).email);
});

const save = (body) => admin.call(saveBrand, { body });
const readManifest = async () =>
  JSON.parse(Buffer.from((await admin.send(getManifest)).bytes).toString());

test('a save changes what it names, and tells devices', async () => {
  const before = await admin.call(getTranslationVersion);
  await save({ name: NAME, colour: '#a13', logo: blankPng(8) });
  expect(await save({ logo: null })).toMatchObject({ name: NAME, colour: '#aa1133', logo: null });
  expect((await admin.call(getTranslationVersion)).id).toBeGreaterThan(before.id);
});

test('an authenticator app lists the account under the name', async () => {
  await save({ name: NAME });
  const { uri } = await (await server.signIn()).call(startSecondFactor);
  expect(new URL(uri).searchParams.get('issuer')).toBe(NAME);
});

test('the manifest bears the name and the icon', async () => {
  await save({ name: NAME, icon: blankPng(256) });
  expect(await readManifest()).toMatchObject({ name: NAME, icons: [{ sizes: '256x256' }] });
  expect((await admin.send(getBrandIcon)).headers.get('Content-Type')).toBe('image/png');

  await save({ icon: null });
  expect((await readManifest()).icons[0].src).toBe('/icon-192.png');
  expect((await admin.send(getBrandIcon)).status).toBe(404);
});

test.each([
  [{ name: ' ' }, 'ERROR_REQUIRED'],
  [{ name: 'A\r\nBcc: x@example.com' }, 'ERROR_BAD_CHARACTER'],
  [{ colour: 'red;}' }, 'ERROR_COLOUR'],
  [{ icon: blankPng(16) }, 'ERROR_ICON_SHAPE'],
  [{ logo: 'data:image/png;base64,AAAA' }, 'ERROR_LOGO_UNREADABLE'],
  [{ name: 'Late', version: 999 }, 'ERROR_STALE'],
])('bad input is refused, and changes nothing: %#', async (body, key) => {
  const before = await admin.call(getBrand);
  expect((await admin.send(saveBrand, { body })).fault.translationKey).toBe(key);
  expect(await admin.call(getBrand)).toEqual(before);
});

test('a mail comes in the brand’s name and colour, with the name as text', async () => {
  await save({ name: NAME, colour: '#7A1F3D', logo: blankPng(8) });
  const { email } = await server.addAccount('APP_USER');
  await admin.call(requestPasswordReset, { body: { username: email } });
  const [mail] = await mailsTo(server, email);
  expect(mail.subject).toBe(`Reset your ${NAME} password`);
  expect(mail.headers.get('from').value[0].name).toBe(NAME);
  expect(mail.html).toContain('#7A1F3D');
  expect(mail.html).toContain('<img');
  expect(mail.html + mail.text).not.toContain('Mixtura');
  expect(mail.html).not.toContain('<b>');
});

test('the server’s sheet bears the name', async () => {
  await save({ name: 'Belle Peau' });
  const user = await server.signIn('APP_USER');
  const { id } = await user.call(saveFormula, { body: formulaBody() });
  const pdf = await user.call(generatePdf, { body: { id } });
  const { bytes } = await user.send(downloadPdf, { query: { mixtureId: id, pdfId: pdf.id } });
  expect(await readPdfText(bytes)).toContain('Belle Peau');
});

test('the name replaces the product’s in texts, and not in what users typed', async () => {
  const texts = { PLAIN: 'Mixtura', ICU: '{who} uses Mixtura' };
  const { find } = createTranslator([{ locale: 'en_GB', texts }], await save({ name: NAME }));
  expect([find('PLAIN'), find('ICU', { who: 'Mixtura' })]).toEqual([NAME, `Mixtura uses ${NAME}`]);
});

test('no shipped text inflects the name, which a brand’s could not follow', () => {
  const texts = SHIPPED_CATALOGUES.flatMap((catalogue) => Object.values(catalogue.texts));
  expect(texts.filter((text) => /Mixtur(?!a\b|e)/.test(text))).toEqual([]);
});
