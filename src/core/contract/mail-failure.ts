/** Why a mail did not go out. A `…Refused` is the mail server's last word on that one mail. */
export type MailFailure =
  'unreachable' | 'login' | 'sender' | 'deferred' | 'recipientRefused' | 'messageRefused';
