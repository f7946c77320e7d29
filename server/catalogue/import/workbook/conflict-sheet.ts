import type { LocaleKey } from '@/core/domain/locale';
import type { Grid, Sheet } from '@/core/spreadsheet/grid';
import { paced } from '@server/platform/pace';
import { PRODUCT_HEADING } from '../names';
import { editSafety, type Plan, type Planning } from '../plan';
import { createRepeatCheck, type Resolve } from '../references';
import { labelled } from '../score-table';
import type { Snapshot } from '../snapshot';
import { cellOf } from '../table';
import { YES_OR_NO, yesOrNo } from '../words';
import { asOneOf, column } from './column';
import { fillRecord, readProductRows } from './fill-record';

export const CONFLICT_SHEET = 'Conflicts';

interface Conflict {
  other: string;
  applies: boolean;
}

const OTHER = column({
  heading: 'Other product',
  isRequired: true,
  parse: (value) => ({ value }),
  show: ({ other }: Conflict) => other,
  set: (_, other) => ({ other }),
});
const COLUMNS = [
  OTHER,
  column({
    heading: 'Conflict',
    parse: asOneOf(YES_OR_NO),
    show: ({ applies }: Conflict) => yesOrNo(applies),
    set: (_, applies: boolean) => ({ applies }),
  }),
];

/** Each pair stands once. */
export function conflictSheet({ products }: Snapshot, locale: LocaleKey): Sheet {
  const labels = new Map(labelled(products, locale));
  const positions = new Map([...labels.keys()].map((id, index) => [id, index]));
  const positionOf = (id: number): number => positions.get(id) ?? 0;
  const rows = products
    .flatMap(({ id, safety }) => safety.conflictIds.map((other) => [id, other] as const))
    .filter(([id, other]) => positionOf(id) < positionOf(other))
    .sort(([a, b], [c, d]) => positionOf(a) - positionOf(c) || positionOf(b) - positionOf(d))
    .map((pair) => [...pair.map((id) => labels.get(id) ?? null), yesOrNo(true)]);
  const headings = [PRODUCT_HEADING, ...COLUMNS.map(({ heading }) => heading)];
  return { name: CONFLICT_SHEET, rows: [headings, ...rows] };
}

function setConflict(plan: Plan, [id, other]: [number, number], applies: boolean): void {
  editSafety(plan, id, (safety) => {
    if (safety.conflictIds.includes(other) === applies) return safety;
    const others = safety.conflictIds.filter((each) => each !== other);
    return { ...safety, conflictIds: applies ? [...others, other] : others };
  });
}

/** A row sets a conflict in both directions, unless it says "no", which lifts it. */
export async function planConflictSheet(
  grid: Grid,
  productId: Resolve,
  planning: Planning,
): Promise<void> {
  const { plan, findings } = planning;
  const reading = readProductRows(grid, COLUMNS, planning);
  const { table, names, located } = reading;
  const isFirst = createRepeatCheck('row', findings);
  const decided = new Map<string, boolean>();

  for await (const row of paced(table.rows)) {
    const { other, applies } = fillRecord(
      { other: '', applies: true },
      { row, isNew: true },
      reading,
    );
    const place = table.placeOf(row, located.get(OTHER) ?? names);
    const id = productId(cellOf(row, names), table.placeOf(row, names));
    const otherId = other === '' ? undefined : productId(other, place);
    if (id === undefined || otherId === undefined) continue;
    if (id === otherId) findings.fail('ERROR_OWN_CONFLICT', place);
    // A pair may stand in both directions, as long as the two rows agree.
    const pair = `${Math.min(id, otherId)} ${Math.max(id, otherId)}`;
    if (decided.get(pair) === applies || !isFirst(pair, place)) continue;
    decided.set(pair, applies);
    setConflict(plan, [id, otherId], applies);
    setConflict(plan, [otherId, id], applies);
  }
}
