import { describe, expect, test } from 'vitest';
import { getTranslations } from '@/core/contract/public-texts';
import { getOpenApi } from '@/core/contract/system';
import { checkMessage } from '@/core/i18n/message-check';
import { COMMANDS } from '@server/commands/list';
import { readSettings } from '@server/platform/settings';
import { serverForTests } from '../support/server';
import { apiBreaks } from './api-breaks';
import { listFrozenReleases, readSurface } from './frozen-files';

const server = serverForTests();

/** A text may drop a placeholder, but an installed app cannot fill a new one. */
function canFill(key: string, text: string, released: string) {
  const given = key.startsWith('ERROR_') ? `${released} {param} {field}` : released;
  return checkMessage(`${text} ${given}`, `${given} ${given}`) === undefined;
}

describe.each(listFrozenReleases())('what was written against release %s', (name) => {
  const { openApi, texts, help } = readSurface(name);

  test('finds every route and field', async () => {
    expect(apiBreaks(openApi, await server.visitor.call(getOpenApi))).toEqual([]);
  });

  test('finds every text, with placeholders that its app can fill', async () => {
    const served = await server.visitor.call(getTranslations);
    expect(Object.keys(texts).filter((key) => !served[key]?.en_GB)).toEqual([]);
    const unfillable = Object.entries(texts).flatMap(([key, released]) =>
      Object.entries(served[key])
        .filter(([, text]) => !canFill(key, text, released))
        .map(([locale]) => `${key} ${locale}`),
    );
    expect(unfillable).toEqual([]);
  });

  test('finds every command and flag', () => {
    const flagsOf = (parameters: string) => parameters.match(/--[\w-]+/g) ?? [];
    const released = [...help.matchAll(/^ {2}mixtura (\w[\w-]*)(.*)/gm)].map(
      ([, command, parameters]) => [command, expect.arrayContaining(flagsOf(parameters))],
    );
    const today = COMMANDS.map((command) => [command.name, flagsOf(command.parameters)]);
    expect(released).not.toEqual([]);
    expect(today).toEqual(expect.arrayContaining(released));
  });
});

test('a text that needs a new value, or a date for a number, counts as unfillable', () => {
  expect(canFill('A', 'Some jars', '{count} jars')).toBe(true);
  expect(canFill('A', '{count} jars of {name}', '{count} jars')).toBe(false);
  expect(canFill('A', '{count, date}', '{count} jars')).toBe(false);
});

/** Every released setting, with a value other than its default. */
const SETTINGS = {
  PORT: '9000',
  HOST: '0.0.0.0',
  DATA_DIR: '/var/lib/mixtura',
  DATABASE_URL: 'postgres://db.example.com/mixtura',
  PUBLIC_URL: 'https://mixtura.example.com',
  ADMIN_EMAIL: 'admin@example.com',
  ADMIN_PASSWORD: 'a long enough password',
  SAMPLE_CATALOGUE: 'false',
  SMTP_URL: 'smtps://mail.example.com',
  MAIL_FROM: 'mixtura@example.com',
  ACCESS_TOKEN_SECONDS: '86400',
  OFFLINE_DAYS: '3650',
  TLS_CERT: 'cert.pem',
  TLS_KEY: 'key.pem',
  TRUST_PROXY: '2',
  AUDIT_DAYS: '36500',
  LOG_LEVEL: 'silent',
};

test.each(Object.keys(SETTINGS))('the released setting %s still has an effect', (name) => {
  const without = { ...SETTINGS, [name]: name.startsWith('TLS_') ? 'other.pem' : undefined };
  expect(readSettings(without)).not.toEqual(readSettings(SETTINGS));
});
