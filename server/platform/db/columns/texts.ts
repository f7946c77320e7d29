import type { Generated } from 'kysely';
import type { TextType } from '@/core/contract/text-types';
import type { LocaleKey } from '@/core/domain/locale';
import type { Flag } from './values';

export interface TextTables {
  languages: { locale: LocaleKey };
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
}
