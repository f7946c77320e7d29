import type { Generated } from 'kysely';
import type { AuditType } from '@/core/contract/audit-types';
import type { MailFailure } from '@/core/contract/mail-failure';
import type { LocaleKey } from '@/core/domain/locale';
import type { IdentityTables } from './identity';
import type { Flag, Json, Time } from './values';

export interface PlatformTables {
  /** One row, shared by all servers of an installation. */
  serverState: {
    signingKey: string;
    catalogueVersion: number;
    textsVersion: number;
    /** What the health check writes. */
    probedAt: Time | null;
    lastBackupAt: Time | null;
  };
  /** One row, once an administrator has saved it. */
  brand: {
    version: number;
    name: string;
    colour: string;
    logo: string | null;
    icon: string | null;
  };
  throttles: { key: string; count: number; expiresAt: Time };
  mailQueue: {
    id: Generated<number>;
    template:
      | IdentityTables['linkTokens']['purpose']
      | 'salonChange'
      | 'salonRequest'
      | 'secondFactor'
      | 'severeReport'
      | 'recall'
      | 'recallWithdrawn';
    recipient: string;
    locale: LocaleKey;
    accountId: number | null;
    candidateId: number | null;
    recallId: number | null;
    attempts: Generated<number>;
    nextAttemptAt: Time;
    /** Why the latest attempt failed. */
    failure: MailFailure | null;
    failedAt: Time | null;
    /** Refused for good. The row stays, so that the back office can say so. */
    givenUp: Generated<Flag>;
    createdAt: Time;
  };
  auditEvents: {
    id: Generated<number>;
    createdAt: Time;
    type: AuditType;
    username: string;
    message: string;
    /** A list of `AuditChange`. */
    changes: Json | null;
  };
}
