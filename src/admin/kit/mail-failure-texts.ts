import type { MailFailure } from '@/core/contract/mail-failure';
import type { MessageKey } from '@/core/i18n/keys';

export const MAIL_FAILURE_TEXTS: Record<MailFailure, MessageKey> = {
  unreachable: 'MAIL_FAILURE_UNREACHABLE',
  login: 'MAIL_FAILURE_LOGIN',
  sender: 'MAIL_FAILURE_SENDER',
  deferred: 'MAIL_FAILURE_DEFERRED',
  recipientRefused: 'MAIL_FAILURE_RECIPIENT',
  messageRefused: 'MAIL_FAILURE_MESSAGE',
};
