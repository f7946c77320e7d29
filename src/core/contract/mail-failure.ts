import * as v from 'valibot';

/** Why a mail did not go out. A `…Refused` is the mail server's last word on that one mail. */
export const MailFailureSchema = v.picklist([
  'unreachable',
  'login',
  'sender',
  'deferred',
  'recipientRefused',
  'messageRefused',
]);
export type MailFailure = v.InferOutput<typeof MailFailureSchema>;
