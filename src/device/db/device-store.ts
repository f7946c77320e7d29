import type { EntityTable, Table } from 'dexie';
import type { LabelChoices } from '@/core/domain/jar/label-choices';
import type { Brand } from '@/core/domain/brand/brand';
import type { LocaleKey } from '@/core/domain/locale';
import { Database, type StorageOptions } from './database';
import { keyValue, type KeyValue } from './key-value';

export interface PinHash {
  salt: Uint8Array<ArrayBuffer>;
  iterations: number;
  hash: Uint8Array<ArrayBuffer>;
}

/** An account that has signed in on this device, and has not signed out. */
export interface KnownAccount {
  uid: string;
  email: string;
  lock?: { pin: PinHash; idleMinutes: number };
  /** Wrong PINs in a row, and when the last was tried. */
  wrongTries?: { count: number; at: number };
}

/** Product and indicator texts are kept apart, so that a large catalogue does not slow the start. */
export type TextGroup = 'interface' | 'catalogue';

export interface StoredTexts {
  locale: LocaleKey;
  group: TextGroup;
  texts: Record<string, string>;
}

/** A client holds the tablet, to fill in the intake form. */
export interface HandOver {
  uid: string;
  clientUuid: string;
  /** The address that the consultant left. */
  returnTo: string;
  /** Set once the form is saved, with the card's cautions that the client unticked. */
  signed?: { deniedCautionIds: number[] };
}

interface Settings {
  /** The account that the screen shows. */
  activeUid: string;
  /** Its screen is hidden until a user is chosen. */
  isLocked: boolean;
  /** When its screen was last touched, in any tab. */
  lastUsedAt: number;
  handOver: HandOver;
  /** They follow the printer, and so the device. */
  labelChoices: LabelChoices;
  locale: LocaleKey;
  showsRawKeys: boolean;
  brand: Brand;
  /** The version of the texts with which the brand was fetched. Asking for it loads no picture. */
  brandAsOf: number;
  textsVersion: { id: number; locales: LocaleKey[] };
}

/** What all users of a device share. It holds no token and no record. */
export class DeviceStore extends Database {
  declare accounts: EntityTable<KnownAccount, 'uid'>;
  declare texts: Table<StoredTexts, [LocaleKey, TextGroup]>;
  readonly settings: KeyValue<Settings>;

  constructor(storage: StorageOptions) {
    super('mixtura-device', storage);
    // A released version is never edited: add the next one, with an upgrade if it needs one.
    this.version(1).stores({ accounts: 'uid', texts: '[locale+group]', keyValues: '' });
    this.settings = keyValue(this.table('keyValues'));
  }
}
