import { expect, test } from 'vitest';
import { saveTextSource, sendTestMails } from '@/core/contract/translations';
import { toLocale } from '@/core/domain/locale';
import { SHIPPED_CATALOGUES } from '@/core/i18n/shipped';
import { mailsTo } from '../support/mailbox';
import { serverForTests } from '../support/server';

const server = serverForTests({ env: { SAMPLE_CATALOGUE: 'false' } });

test('sends the administrator every template in the chosen locale, with edits', async () => {
  const admin = await server.signIn('ADMIN');
  await admin.call(saveTextSource, {
    body: { key: 'EMAIL_GREETING', locale: toLocale('pl_PL'), value: 'Serwus,' },
  });
  const reply = await admin.call(sendTestMails, { query: { locale: 'pl_PL' } });
  expect(reply).toEqual({ recipient: admin.email, hasMailServer: false });

  const subjects = SHIPPED_CATALOGUES.filter(
    ({ area, locale }) => area === 'email' && locale === 'pl_PL',
  )
    .flatMap(({ texts }) => Object.entries(texts))
    .flatMap(([key, text]) => (key.endsWith('_SUBJECT') ? [text] : []));
  const mails = await mailsTo(server, admin.email);
  expect(mails.map(({ subject }) => subject).sort()).toEqual(subjects.sort());
  for (const { text } of mails) expect(text).toContain('Serwus,');
});

test('sends nothing in a locale that is not a system language', async () => {
  const admin = await server.signIn('ADMIN');
  expect((await admin.send(sendTestMails, { query: { locale: 'sv_SE' } })).status).toBe(400);
  expect(await mailsTo(server, admin.email)).toEqual([]);
});
