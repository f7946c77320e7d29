import * as v from 'valibot';
import type { MailFailure } from '@/core/contract/mail-failure';

const LOGIN_REQUIRED = 530;

const SmtpErrorSchema = v.object({
  code: v.optional(v.string()),
  command: v.optional(v.string()),
  responseCode: v.optional(v.number()),
});

/** The mail server's own words are not kept: they may quote an address or a login. */
export function failureOf(error: unknown): MailFailure {
  const { code, command, responseCode = 0 } = v.is(SmtpErrorSchema, error) ? error : {};
  if (code === 'EAUTH' || responseCode === LOGIN_REQUIRED) return 'login';
  if (code !== 'EENVELOPE' && code !== 'EMESSAGE') return 'unreachable';
  if (responseCode < 500) return 'deferred';
  if (command === 'MAIL FROM') return 'sender';
  return command === 'RCPT TO' ? 'recipientRefused' : 'messageRefused';
}

export const isFinal = (failure: MailFailure): boolean =>
  failure === 'recipientRefused' || failure === 'messageRefused';

/** Whether every other mail would meet the same, until the operator mends a setting. */
export const stopsAllMail = (failure: MailFailure): boolean =>
  failure === 'login' || failure === 'sender';
