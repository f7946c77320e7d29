import { expect, test } from 'vitest';
import { readSettings } from './settings';

test('an empty setting takes its default', () => {
  expect(readSettings({ PORT: '', TRUST_PROXY: 'true' })).toMatchObject({
    port: 8080,
    host: '127.0.0.1',
    sampleCatalogue: true,
    offlineDays: 30,
    trustedProxies: 1,
  });
});

test.each([
  ['PORT', '80a'],
  ['PORT', '70000'],
  ['DATABASE_URL', 'mysql://user:secret@db'],
  ['PUBLIC_URL', 'salon.example'],
  ['ADMIN_EMAIL', 'nobody'],
  ['ADMIN_PASSWORD', 'short'],
  ['SAMPLE_CATALOGUE', 'perhaps'],
  ['SMTP_URL', 'mail.example:25'],
  ['DATABASE_WAIT_SECONDS', '2.5'],
  ['OFFLINE_DAYS', '-3'],
  ['TLS_KEY', 'key.pem'],
  ['TRUST_PROXY', 'always'],
])('a bad %s is named, and not quoted', (name, value) => {
  const read = () => readSettings({ [name]: value });
  expect(read).toThrow(name);
  expect(read).not.toThrow(value);
});

test.each(['se/cret', '25/cret', 'se#cret', 'se?cret'])(
  'SMTP_URL with %s names the remedy',
  (password) => {
    const read = () => readSettings({ SMTP_URL: `smtps://salon:${password}@mail.example` });
    expect(read).toThrow('SMTP_PASSWORD');
    expect(read).not.toThrow(password);
  },
);

test.each(['smtps://a%40b.example:se%2Fcret@mail.example', 'smtp://mail.example:25/?name=a@b'])(
  'SMTP_URL may be %s',
  (SMTP_URL) => expect(readSettings({ SMTP_URL }).smtpUrl).toBe(SMTP_URL),
);
