import { TERM_TABLES } from '@/core/contract/public-texts';
import type { NamedRecord } from '../entries/entries';
import { articleKey } from '../entries/selling-data';
import { twinOf } from '../safety/term-list';
import { isEdited, type Planned, type Planning } from './plan';
import { nameIn } from './snapshot';
import { checkSafetyPlan, TERM_SHEETS } from './workbook/term-sheets';

const isWritten = (planned: Planned<NamedRecord>): boolean => !planned.stored || isEdited(planned);

function checkArticleNumbers({ plan, findings }: Planning): void {
  const seen = new Set<string>();
  const products = [...plan.products.values()].filter(({ record }) => record.articleNumber);
  // Those that keep their number go first, so that the fault names the row that takes it.
  const isKept = ({ record, stored }: (typeof products)[number]): number =>
    Number(record.articleNumber === stored?.articleNumber);
  for (const { record, place = {} } of products.sort((one, other) => isKept(other) - isKept(one))) {
    const key = articleKey(record.articleNumber);
    if (seen.has(key)) findings.fail('ERROR_ARTICLE_NUMBER_TAKEN', place, record.articleNumber);
    seen.add(key);
  }
}

function checkTermNames({ plan, findings }: Planning): void {
  for (const table of TERM_TABLES) {
    const terms = [...plan.terms[table].values()];
    const records = terms.map(({ record }) => record);
    for (const { record, place = { sheet: TERM_SHEETS[table].name } } of terms.filter(isWritten)) {
      const twin = twinOf(record, records);
      if (twin) findings.fail(twin.fault, place);
    }
  }
}

/** Only a base keeps jar sizes, and the preview must show their loss. */
function settleKinds({ plan, findings, locale }: Planning): void {
  for (const planned of plan.products.values()) {
    const { record, stored, place = {} } = planned;
    if (!stored || stored.kind === record.kind) continue;
    findings.note('IMPORT_NOTE_KIND_CHANGE', place, nameIn(record, locale));
    if (record.kind !== 'BASE') planned.record = { ...record, jarSizes: [] };
  }
}

function noteDisabled({ plan, findings, locale }: Planning): void {
  const scored = [
    [plan.indicators, 'indicatorId'],
    [plan.products, 'productId'],
  ] as const;
  for (const [entries, side] of scored) {
    const ids = new Set<number>();
    for (const edit of plan.scores) ids.add(edit[side]);
    for (const { record, place = {} } of [...ids].flatMap(
      (id): Planned<NamedRecord>[] | Planned<NamedRecord> => entries.get(id) ?? [],
    )) {
      if (!record.enabled) findings.note('IMPORT_NOTE_DISABLED', place, nameIn(record, locale));
    }
  }
}

/** The rules that hold only once the whole file is read. The editors' saves keep to the same. */
export function checkPlan(planning: Planning): void {
  settleKinds(planning);
  checkSafetyPlan(planning);
  checkArticleNumbers(planning);
  checkTermNames(planning);
  noteDisabled(planning);
}
