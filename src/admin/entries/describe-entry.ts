import type { EntrySummary } from '@/core/contract/entries';
import { localeName } from '@/core/i18n/locale-names';
import type { Language } from '@/hooks/use-language';
import type { Fact } from '../kit/three-way';
import { readScore, type EntryValues } from './entry-values';
import { kindLabel, type EntryKind } from './kind-label';

const TEXT_PARTS = [
  ['names', 'ENTRY_NAME_IN'],
  ['descriptions', 'ENTRY_DESCRIPTION_IN'],
  ['searchLinks', 'ENTRY_LINK_IN'],
] as const;

/** An editor's values in words, for showing what somebody else changed. */
export function describeEntry(
  values: EntryValues & { kind: EntryKind },
  { t, format, locale: shownIn }: Language,
  others: readonly EntrySummary[],
): Fact[] {
  const names = new Map(others.map(({ id, name }) => [String(id), name]));
  const scores = Object.entries(values.scores).flatMap(([id, typed]) => {
    const score = readScore(typed);
    const label = t('ENTRY_SCORE_OF', { name: names.get(id) ?? t('UNKNOWN_ENTRY') });
    return score ? [{ key: id, label, value: format.signed(score) }] : [];
  });
  return [
    { label: t('ADMIN_STATUS'), value: t(values.enabled ? 'ADMIN_ENABLED' : 'ADMIN_DISABLED') },
    { label: t('ENTRY_CATEGORY'), value: t(kindLabel(values.kind)) },
    ...TEXT_PARTS.flatMap(([part, label]) =>
      Object.entries(values[part]).map(([locale, value]) => ({
        label: t(label, { language: localeName(locale, shownIn) }),
        value,
      })),
    ),
    ...scores,
  ];
}
