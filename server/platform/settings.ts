import { resolve } from 'node:path';
import * as v from 'valibot';
import { MAX_PASSWORD_LENGTH } from '@/core/contract/authorization';
import { EmailSchema } from '@/core/contract/fields';
import { MIN_PASSWORD_LENGTH } from '@/core/contract/passwords';
import { DEFAULT_WAIT_MS } from './db/connection';
import { OperatorError } from './operator-error';

const wholeNumber = (min: number, max: number) =>
  v.message(
    v.pipe(v.string(), v.digits(), v.transform(Number), v.minValue(min), v.maxValue(max)),
    `must be a whole number from ${min} to ${max}`,
  );

const url = (...schemes: string[]) =>
  v.pipe(
    v.string(),
    v.check(
      (text) => URL.canParse(text) && schemes.includes(new URL(text).protocol.slice(0, -1)),
      `must be an address that starts with ${schemes.map((name) => `${name}://`).join(' or ')}`,
    ),
  );

/** In a password, any of `/?#` ends the host, and the rest of the address is then misread. */
const SmtpUrlSchema = v.pipe(
  v.string(),
  v.check(
    (text) => !/^smtps?:\/\/[^/?#@]*:[^/?#@]*(?:[/#](?!\?)|\?(?![\w.]+=)).*@/.test(text),
    'has a password with /, ? or # in it. Leave the password out, and put it in SMTP_PASSWORD',
  ),
  url('smtp', 'smtps'),
);

const SwitchSchema = v.pipe(
  v.string(),
  v.toLowerCase(),
  v.picklist(['true', 'false', '1', '0'], 'must be true or false'),
  v.transform((text) => text === 'true' || text === '1'),
);

const ProxyCountSchema = v.pipe(
  v.string(),
  v.regex(/^(true|false|\d)$/i, 'must be true, false or the number of proxies'),
  v.transform((text) => (/\d/.test(text) ? Number(text) : Number(text.toLowerCase() === 'true'))),
);

const EnvironmentSchema = v.pipe(
  v.object({
    PORT: v.optional(wholeNumber(0, 65_535), '8080'),
    HOST: v.optional(v.string(), '127.0.0.1'),
    DATA_DIR: v.optional(v.string(), './data'),
    DATABASE_URL: v.optional(
      v.pipe(v.string(), v.regex(/^postgres(ql)?:\/\//, 'must start with postgres://')),
    ),
    DATABASE_WAIT_SECONDS: v.optional(wholeNumber(1, 3600), String(DEFAULT_WAIT_MS / 1000)),
    PUBLIC_URL: v.optional(url('https', 'http')),
    ADMIN_EMAIL: v.optional(
      v.pipe(
        v.string(),
        v.check((text) => v.is(EmailSchema, text), 'must be an e-mail address'),
        EmailSchema,
      ),
    ),
    ADMIN_PASSWORD: v.optional(
      v.message(
        v.pipe(v.string(), v.minLength(MIN_PASSWORD_LENGTH), v.maxLength(MAX_PASSWORD_LENGTH)),
        `must have ${MIN_PASSWORD_LENGTH} to ${MAX_PASSWORD_LENGTH} characters`,
      ),
    ),
    SAMPLE_CATALOGUE: v.optional(SwitchSchema, 'true'),
    DEMO: v.optional(SwitchSchema, 'false'),
    SMTP_URL: v.optional(SmtpUrlSchema),
    SMTP_PASSWORD: v.optional(v.string()),
    MAIL_FROM: v.optional(v.string()),
    ACCESS_TOKEN_SECONDS: v.optional(wholeNumber(1, 86_400), '900'),
    OFFLINE_DAYS: v.optional(wholeNumber(1, 3650), '30'),
    REQUIRE_SECOND_FACTOR: v.optional(SwitchSchema, 'false'),
    TLS_CERT: v.optional(v.string()),
    TLS_KEY: v.optional(v.string()),
    TRUST_PROXY: v.optional(ProxyCountSchema, 'false'),
    AUDIT_DAYS: v.optional(wholeNumber(1, 36_500)),
    LOG_LEVEL: v.optional(
      v.picklist(
        ['debug', 'info', 'warn', 'error', 'silent'],
        'must be debug, info, warn, error or silent',
      ),
      'info',
    ),
  }),
  v.forward(
    v.check((env) => !env.TLS_CERT === !env.TLS_KEY, 'and TLS_KEY must be set together'),
    ['TLS_CERT'],
  ),
  v.transform((env) => ({
    port: env.PORT,
    host: env.HOST,
    dataDir: resolve(env.DATA_DIR),
    databaseUrl: env.DATABASE_URL,
    databaseWaitMs: env.DATABASE_WAIT_SECONDS * 1000,
    publicUrl: env.PUBLIC_URL?.replace(/\/+$/, ''),
    adminEmail: env.ADMIN_EMAIL,
    adminPassword: env.ADMIN_PASSWORD,
    sampleCatalogue: env.SAMPLE_CATALOGUE,
    isDemo: env.DEMO,
    smtpUrl: env.SMTP_URL,
    smtpPassword: env.SMTP_PASSWORD,
    mailFrom: env.MAIL_FROM,
    accessTokenSeconds: env.ACCESS_TOKEN_SECONDS,
    offlineDays: env.OFFLINE_DAYS,
    requireSecondFactor: env.REQUIRE_SECOND_FACTOR,
    tls: env.TLS_CERT && env.TLS_KEY ? { certFile: env.TLS_CERT, keyFile: env.TLS_KEY } : undefined,
    trustedProxies: env.TRUST_PROXY,
    auditDays: env.AUDIT_DAYS,
    logLevel: env.LOG_LEVEL,
  })),
);

export type Settings = v.InferOutput<typeof EnvironmentSchema>;

/** An empty variable counts as not set. A message names the setting, and never quotes its value. */
export function readSettings(environment: Record<string, string | undefined>): Settings {
  const given = Object.fromEntries(Object.entries(environment).filter(([, value]) => value));
  const result = v.safeParse(EnvironmentSchema, given, { abortPipeEarly: true });
  if (result.success) return result.output;
  const problems = result.issues.map((issue) => `${v.getDotPath(issue)} ${issue.message}.`);
  throw new OperatorError(problems.join('\n'));
}
