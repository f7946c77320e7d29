import type { LocaleKey } from '@/core/domain/locale';
import type { Sheet } from '@/core/spreadsheet/grid';
import { mapPaced } from '@server/platform/pace';
import type { NamedRecord } from '../entries/entries';
import { labelsOf, PRODUCT_HEADING } from './names';
import { namedIn } from './plan';
import { sortedByName, type Snapshot } from './snapshot';

export const SCORES_SHEET = 'Scores';

/** The entries in the order of their names, each with what a file calls it. */
export function labelled(entries: readonly NamedRecord[], locale: LocaleKey): [number, string][] {
  return [...labelsOf(sortedByName(entries, locale).map((entry) => namedIn(entry, locale)))];
}

export async function scoreSheet(snapshot: Snapshot, locale: LocaleKey): Promise<Sheet> {
  const indicators = labelled(snapshot.indicators, locale);
  const rows = await mapPaced(labelled(snapshot.products, locale), ([id, label]) => {
    const scores = snapshot.scores.get(id);
    return [label, ...indicators.map(([indicatorId]) => scores?.get(indicatorId) ?? 0)];
  });
  const headings = [PRODUCT_HEADING, ...indicators.map(([, label]) => label)];
  return { name: SCORES_SHEET, rows: [headings, ...rows] };
}
