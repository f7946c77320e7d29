import type { Generated } from 'kysely';
import type { LocaleKey } from '@/core/domain/locale';
import type { Role } from '@/core/domain/roles';
import type { Flag, Time } from './values';

interface Person {
  /** Trimmed and in lower case. */
  email: string;
  name: string;
  surname: string;
  phoneNo: string;
  companyName: string;
  customerId: string;
  preferredLocale: LocaleKey;
  fallbackLocale: LocaleKey;
  /** See `personSearchKey`. */
  searchKey: string;
  version: Generated<number>;
  createdAt: Time;
}

export interface IdentityTables {
  regions: {
    id: Generated<number>;
    name: string;
    defaultLocale: LocaleKey;
    enabled: Flag;
    version: Generated<number>;
  };

  accounts: Person & {
    id: Generated<number>;
    uid: string;
    role: Role;
    salonId: number;
    /** A consultant's region. Those of a local administrator are in `managedRegions`. */
    regionId: number | null;
    /** Null until an invitation is taken up. */
    passwordHash: string | null;
    mustResetPassword: Flag;
    /** As appointed. `ownersAmong` says who acts as one. */
    isOwner: Generated<Flag>;
    /** Its password came from a link that an administrator saw, so nothing proves whose it is. */
    wasLinkShown: Generated<Flag>;
    enabled: Flag;
  };
  pdfInfos: {
    accountId: number;
    version: Generated<number>;
    companyName: Generated<string>;
    companyPhoneNo: Generated<string>;
    email: Generated<string>;
    companyAddressLine1: Generated<string>;
    companyAddressLine2: Generated<string>;
    companyAddressLine3: Generated<string>;
    logo: string | null;
  };
  managedRegions: { accountId: number; regionId: number };
  translationLanguages: { accountId: number; locale: LocaleKey };
  candidates: Person & {
    id: Generated<number>;
    regionId: number;
    emailConfirmed: Flag;
    /** The address of the salon's owner who proposed someone who did not apply. */
    invitedBy: string | null;
  };

  logins: {
    id: string;
    accountId: number;
    refreshTokenHash: string;
    /** Null for a caller that names none: a script, or an app of release 0.2.0 or older. */
    appRelease: string | null;
    /** True to a minute. Null until the login is used. */
    lastContactAt: Time | null;
    userAgent: string | null;
    /** An ended login stays for a while, so that its device can still be marked as lost. */
    state: Generated<'open' | 'ended' | 'lost'>;
    /** It has given a code of the account's present second factor. */
    gaveCode: Generated<Flag>;
    createdAt: Time;
    expiresAt: Time;
  };
  secondFactors: {
    accountId: number;
    secret: string;
    /** The 30-second step of the last code used. Null until a first code confirms the set-up. */
    lastStep: number | null;
    createdAt: Time;
  };
  recoveryCodes: { accountId: number; codeHash: string };
  linkTokens: {
    tokenHash: string;
    purpose: 'confirmation' | 'invitation' | 'reset';
    /** To an administrator, instead of being mailed. */
    wasShown: Generated<Flag>;
    accountId: number | null;
    candidateId: number | null;
    expiresAt: Time;
  };
  /** Lets a device tell a deleted account from a server that is empty, or is being restored. */
  deletedAccounts: { uid: string };
  /** The lost devices of deleted accounts, which must still hear that they are lost. */
  orphanedLogins: { refreshTokenHash: string };
}
