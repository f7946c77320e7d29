import type { ImportReport, ShownValues } from '@/core/contract/catalogue-files';
import type { ProductRecord } from '../entries/products';
import { isEdited, NEW_PRODUCT, type Planning } from './plan';
import { SCORES_SHEET } from './score-table';
import { nameIn } from './snapshot';
import type { Column } from './workbook/column';
import { nameHeading } from './workbook/columns';

export type Field<Entry> = Pick<Column<Entry>, 'heading' | 'show'>;

export const isName = (heading: string): boolean => heading.startsWith(nameHeading(''));

/** The fields in which a record differs from a blank one. */
export const valuesOf = <Entry>(record: Entry, fields: Field<Entry>[], blank: Entry): ShownValues =>
  fields
    .filter(({ show }) => show(record) !== show(blank))
    .map(({ heading, show }) => ({ column: heading, value: String(show(record) ?? '') }));

/** What each starter product keeps, where a row with nothing but its name in common changes it. */
export function inheritedIn(
  { plan, snapshot, findings, locale }: Planning,
  fields: Field<ProductRecord>[],
): ImportReport['inherited'] {
  return [...plan.products.values()].flatMap((planned) => {
    const { record, stored, isNamesake, place = {} } = planned;
    if (!isNamesake || !stored) return [];
    const edits = plan.scores.filter(({ productId }) => productId === record.id);
    if (edits.length === 0 && !isEdited(planned)) return [];

    const kept = fields.filter(
      ({ heading, show }) => !isName(heading) && show(record) === show(stored),
    );
    const scores = snapshot.indicators.flatMap((indicator) => {
      const score = snapshot.scores.get(record.id)?.get(indicator.id);
      if (!score || edits.some(({ indicatorId }) => indicatorId === indicator.id)) return [];
      return { column: `${SCORES_SHEET}: ${nameIn(indicator, locale)}`, value: String(score) };
    });
    const name = nameIn(record, locale);
    findings.note('IMPORT_NOTE_STARTER', place, name);
    return { name, values: [...valuesOf(record, kept, NEW_PRODUCT), ...scores] };
  });
}
