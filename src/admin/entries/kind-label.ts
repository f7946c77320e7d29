import type { EntrySummary } from '@/core/contract/entries';
import { INDICATOR_CATEGORIES, type IndicatorCategory } from '@/core/domain/catalogue/catalogue';
import type { MessageKey } from '@/core/i18n/keys';

export type EntryKind = EntrySummary['kind'];

const isCategory = (kind: EntryKind): kind is IndicatorCategory =>
  INDICATOR_CATEGORIES.some((category) => category === kind);

export const kindLabel = (kind: EntryKind): MessageKey =>
  isCategory(kind) ? `CATEGORY_${kind}` : `KIND_${kind}`;
