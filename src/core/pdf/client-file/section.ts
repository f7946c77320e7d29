import type { Catalogue } from '@/core/domain/catalogue/catalogue';
import type { Signature } from '@/core/domain/consent/signature';
import type { Formats } from '@/core/i18n/formats';
import type { MessageKey } from '@/core/i18n/keys';
import type { LegalLine } from '@/core/i18n/legal-text';
import type { Translator } from '@/core/i18n/translator';
import type { Fields, RecordType } from '@/core/records/define-record';
import type { Fact } from '../sheet';

export interface Context {
  catalogue: Catalogue;
  translator: Translator;
  format: Formats;
  /** By their record's uuid, as data URLs. Null for one that is out of reach. */
  pictures: Record<string, string | null>;
  /** The client's other records, by the name of their type. */
  records?: ReadonlyMap<string, readonly Stored[]>;
}

/** One record on paper, already translated. */
export interface Entry {
  heading: string;
  text?: LegalLine[];
  /** One without a value is left out. */
  facts: Fact[];
  signature?: { label: string; value: Signature };
  /** A data URL. */
  picture?: string;
}

export type Stored<Content = Fields> = Content & { uuid: string; createdDate: string };

export interface Section {
  type: RecordType;
  heading: MessageKey;
  describe: (record: Stored, context: Context) => Entry;
}

/** Ties a type to the function that words its records. */
export function section<Content extends Fields>(
  type: RecordType<Content>,
  heading: MessageKey,
  describe: (record: Stored<NoInfer<Content>>, context: Context) => Entry,
): Section {
  return { type, heading, describe: describe as Section['describe'] };
}
