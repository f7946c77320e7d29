import type { Generated, Kysely, Selectable, Transaction } from 'kysely';
import type { AuditType } from '@/core/contract/audit-types';
import type { MailFailure } from '@/core/contract/mail-failure';
import type { TextType } from '@/core/contract/text-types';
import type { IndicatorCategory, ProductKind } from '@/core/domain/catalogue/catalogue';
import type { Origin } from '@/core/domain/catalogue/origin';
import type { LocaleKey } from '@/core/domain/locale';
import type { Role } from '@/core/domain/roles';
import type { EntryTables } from './entry-tables';
import type { ImportTables } from './import-tables';
import type { RecallTables } from './recall-tables';
import type { SalonTables } from './salon-tables';

/** SQLite binds no booleans. */
export type Flag = 0 | 1;
/** ISO 8601 in UTC, which sorts as text. */
type Time = string;
type Json = string;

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

interface CatalogueEntry {
  id: Generated<number>;
  enabled: Flag;
  version: Generated<number>;
  /** Links by locale. */
  searchLinks: Generated<Json>;
  origin: Generated<Origin>;
  /** Set while a release may still correct this starter entry: an edit or an import clears it. */
  starterSlug: string | null;
}

interface SafetyTerm {
  id: Generated<number>;
  /** Taken off the list. The row stays, since clients and formulas may still name it. */
  retired: Generated<Flag>;
  version: Generated<number>;
}

export interface Tables extends EntryTables, ImportTables, RecallTables, SalonTables {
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
  languages: { locale: LocaleKey };
  regions: {
    id: Generated<number>;
    name: string;
    defaultLocale: LocaleKey;
    enabled: Flag;
    version: Generated<number>;
  };

  /** Devices know a salon by its uid, since ids repeat after a restore from backup. */
  salons: { id: Generated<number>; uid: string; changeSeq: Generated<number> };
  /** `brought` holds while that salon's records are in the account's present one. */
  formerSalons: { accountId: number; uid: string; brought: Flag };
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
  throttles: { key: string; count: number; expiresAt: Time };
  mailQueue: {
    id: Generated<number>;
    template:
      | Tables['linkTokens']['purpose']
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

  translationKeys: { key: string; type: TextType };
  translations: {
    key: string;
    locale: LocaleKey;
    value: string;
    comment: Generated<string>;
    /** A release never overwrites an edited text. */
    edited: Flag;
    /** A person has saved or confirmed it, even if it still reads as it shipped. */
    isReviewed: Generated<Flag>;
    /** The English text that it translates. Null until that text changes. */
    writtenFor: string | null;
    version: Generated<number>;
  };

  products: CatalogueEntry & {
    kind: ProductKind;
    jarSizes: Generated<Json>;
    safety: Generated<Json>;
    usage: Generated<Json>;
    /** The hash of its photo, or empty. */
    photo: Generated<string>;
    articleNumber: Generated<string>;
    suggestedPrices: Generated<Json>;
  };
  indicators: CatalogueEntry & { category: IndicatorCategory };
  /** A missing score is 0. */
  scores: { productId: number; indicatorId: number; score: number };
  /** The part of a large import that is committed, and not yet in `scores`. */
  pendingScores: { id: Generated<number>; scores: Json };
  /** Products that must not share a jar. Each pair has a row in both directions. */
  conflicts: { productId: number; otherId: number };
  cautions: SafetyTerm & { passes: Generated<Flag> };
  substances: SafetyTerm & { limitPpm: number };
  /** `names` is a JSON list of the names of one ingredient. */
  synonyms: { id: Generated<number>; version: number; names: string };
  offers: { regionId: number; productId: number };
  bans: { regionId: number; productId: number };

  formulas: {
    id: Generated<number>;
    uuid: string;
    salonId: number;
    /** No reference, since a salon's records outlive their author's account. */
    authorUid: string;
    version: number;
    stamp: string;
    saveId: string | null;
    /** Null once deleted: the row stays, so that a late resend cannot bring it back. */
    content: Json | null;
    clientUuid: string | null;
    pdfId: number | null;
    /** Its latest row in `salonChanges`. */
    changeSeq: number;
    createdAt: Time;
    modifiedAt: Time;
  };
  /** An erased client has no content. */
  clients: { uuid: string; salonId: number; content: Json | null; changeSeq: number };
  batches: {
    uuid: string;
    salonId: number;
    authorUid: string;
    clientUuid: string | null;
    content: Json;
    changeSeq: number;
    createdAt: Time;
  };
  /** Which jar holds which product from which lot, after corrections. It follows from `batches`. */
  jarLots: {
    batchUuid: string;
    productId: number;
    /** From `lotKeyOf`. Empty where no lot was noted. */
    lotKey: string;
    /** As it was typed. It is a salon's free text. */
    lot: string;
    /** Tenths of a millilitre. */
    tenths: number;
    salonId: number;
    mixedOn: string;
  };
  /** The reactions that the brand may read. What a report says is read from its record. */
  reactionReports: {
    id: Generated<number>;
    reactionUuid: string;
    batchUuid: string;
    receivedOn: string;
    awaitsMail: Flag;
  };
  /** The records of every type without a table of its own, and the tombstones of batches. */
  records: {
    uuid: string;
    type: string;
    salonId: number;
    authorUid: string;
    stamp: string;
    saveId: string | null;
    /** Null once deleted. */
    content: Json | null;
    /** Whether it has a row in `attachments`. */
    isUploaded: Generated<Flag>;
    changeSeq: number;
    createdAt: Time;
    modifiedAt: Time;
  };
  /** A record's picture. It belongs to whichever salon the record does. */
  attachments: { recordUuid: string; bytes: Buffer };
  /** What each row of `records` names. */
  recordRefs: { recordUuid: string; targetUuid: string };
  /** Lets a device tell a deleted account from a server that is empty, or is being restored. */
  deletedAccounts: { uid: string };
  /** Append-only: one row for each write to a salon's records, and one for each who joins it. */
  salonChanges: {
    salonId: number;
    seq: number;
    /** A record's type, or `join`. */
    type: string;
    uuid: string;
    stamp: string;
  };
  idempotencyKeys: {
    accountId: number;
    key: string;
    requestHash: string;
    /** What identifies the first answer. It holds no content. */
    receipt: Json;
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

/** Anything that runs queries: the database, a snapshot or a write's transaction. */
export type Db = Kysely<Tables>;
export type Tx = Transaction<Tables>;
export type Row<Table extends keyof Tables> = Selectable<Tables[Table]>;

type RecordTable = {
  [Name in keyof Tables]: Tables[Name] extends { salonId: number; changeSeq: number }
    ? Name
    : never;
}[keyof Tables];

/** The tables whose rows have a place in a salon's feed. The compiler rejects a list that lacks one. */
export const RECORD_TABLES = Object.values({
  clients: 'clients',
  formulas: 'formulas',
  batches: 'batches',
  records: 'records',
} satisfies { [Name in RecordTable]: Name });
