import type { Batch } from '@/core/contract/batches';
import type { Formula } from '@/core/contract/formulas';
import type { Catalogue } from '@/core/domain/catalogue/catalogue';
import { dayOf } from '@/core/domain/day';
import type { FormulaContent } from '@/core/domain/formula/formula';
import type { BatchContent } from '@/core/domain/jar/batch';
import {
  addDays,
  REVIEW_AFTER_DAYS,
  reviewDayOf,
  usualReviewDay,
  type Day,
} from '@/core/domain/jar/shelf-life';
import { dueDatesOf, dueWindow, type DueDate, type Handed } from '@/core/domain/visit/due';
import { isFollowUp } from '@/core/domain/visit/visit';
import { batchType } from '@/core/records/batch';
import type { Fields, RecordType } from '@/core/records/define-record';
import { formulaType } from '@/core/records/formula';
import { pdfChoiceType } from '@/core/records/pdf-choice';
import { reminderType } from '@/core/records/reminder';
import { visitType } from '@/core/records/visit';
import type { AccountStore } from './account-store';
import { readClientsNamed, readingLists, type ListedClient } from './lists';
import { choicesInForce, chosenReviewDay } from './pdf-choices';
import { findRecord, readCardGroups, type Saved } from './read-records';
import { readAllNaming, readUnsent, type Naming } from './stored-records';
import { deleteRecord, saveRecord } from './write-records';

export interface Due {
  client: ListedClient;
  dates: DueDate[];
}

type Products = Catalogue['products'];
type Cards = readonly string[];

const DAY_INDEXES = [
  'record.useBy',
  'record.handout.reviewOn',
  'record.reviewOn',
  'record.laterOn',
];
const DATED_TYPES: RecordType[] = [batchType, formulaType, pdfChoiceType, reminderType];

const jarReviewDay = ({ handout, mixedOn, useBy }: BatchContent): Day =>
  handout?.reviewOn ?? usualReviewDay(mixedOn, useBy);

const sheetReviewDay = (
  formula: FormulaContent & { modifiedDate: string; reviewOn?: Day },
  products: Products,
): Day => reviewDayOf(formula, products, dayOf(formula.modifiedDate));

/** The days for which a record can make its client due. */
function daysIn(type: string, record: Fields, products: Products): unknown[] {
  if (type === batchType.type) return [record.useBy, jarReviewDay(record as Batch)];
  if (type === formulaType.type) return [sheetReviewDay(record as Formula, products)];
  return [record.reviewOn, record.laterOn];
}

/** The records with a day near today, sent or not. */
async function recordsNear(store: AccountStore, products: Products, today: Day): Promise<Fields[]> {
  const [from, to] = dueWindow(today);
  const isNear = (type: string, record: Fields): boolean =>
    daysIn(type, record, products).some(
      (day) => typeof day === 'string' && day >= from && day <= to,
    );
  // A usual review day is stored nowhere. The extra day allows for time zones.
  const since = addDays(from, -REVIEW_AFTER_DAYS - 1);
  const queries = [
    ...DAY_INDEXES.map((index) => store.records.where(index).between(from, to, true, true)),
    store.records.where('record.mixedOn').aboveOrEqual(since),
    store.records
      .where('[type+record.modifiedDate]')
      .between([formulaType.type, since], [formulaType.type, addDays(to, 2)]),
  ];
  const rows = (await Promise.all(queries.map((query) => query.toArray()))).flat();
  const near: Fields[] = rows.flatMap(({ type, record }) =>
    record && isNear(type, record) ? [record] : [],
  );
  for (const dated of DATED_TYPES) {
    const { views } = await readUnsent(store, dated);
    near.push(...views.filter((view) => isNear(dated.type, view)));
  }
  return near;
}

async function clientNamedBy(store: AccountStore, record: Fields): Promise<unknown> {
  const { clientUuid, formulaUuid } = record;
  if (clientUuid !== undefined || typeof formulaUuid !== 'string') return clientUuid;
  return (await findRecord(store, formulaType, formulaUuid))?.clientUuid;
}

/** Each client who has a record near today, as the uuids of their cards, the main one first. */
async function candidates(store: AccountStore, products: Products, today: Day): Promise<Cards[]> {
  const cardsOf = await readCardGroups(store);
  const records = await recordsNear(store, products, today);
  const named = await Promise.all(records.map((record) => clientNamedBy(store, record)));
  const clients = named.filter((uuid) => typeof uuid === 'string').map(cardsOf);
  return [...new Map(clients.map((cards) => [cards[0], cards])).values()];
}

/** The formulas of which the client has only a sheet. */
function unmixedOf(naming: Naming, cards: Cards): Saved<FormulaContent, Formula>[] {
  const mixed = new Set(naming(batchType, cards).map(({ formulaUuid }) => formulaUuid));
  return naming(formulaType, cards).filter(({ uuid }) => !mixed.has(uuid));
}

/** By the client's main card. The days are those on the client's sheets. */
async function readDueDates(
  store: AccountStore,
  products: Products,
  today: Day,
): Promise<Map<string, DueDate[]>> {
  const clients = await candidates(store, products, today);
  const naming = await readAllNaming(store, clients.flat());
  const unmixed = new Map(clients.map((cards) => [cards, unmixedOf(naming, cards)]));
  const sheets = [...unmixed.values()].flat().map(({ uuid }) => uuid);
  const choices = choicesInForce((await readAllNaming(store, sheets))(pdfChoiceType, sheets));

  const due = new Map<string, DueDate[]>();
  for (const [cards, formulas] of unmixed) {
    const handed: Handed[] = [
      ...naming(batchType, cards).map((jar) => ({ ...jar, reviewOn: jarReviewDay(jar) })),
      ...formulas.map((formula) => ({
        createdDate: formula.createdDate,
        reviewOn: sheetReviewDay(
          { ...formula, reviewOn: chosenReviewDay(formula, choices) },
          products,
        ),
        useBy: null,
      })),
    ];
    const followUps = naming(visitType, cards).filter(isFollowUp);
    const dates = dueDatesOf({ handed, followUps, reminders: naming(reminderType, cards) }, today);
    if (cards[0] && dates.length > 0) due.set(cards[0], dates);
  }
  return due;
}

/** Who is due, the earliest first. It reads only clients with a record near today. */
export function listDue(store: AccountStore, products: Products, today: Day): Promise<Due[]> {
  return readingLists(store, async () => {
    const datesOf = await readDueDates(store, products, today);
    const due = (await readClientsNamed(store, [...datesOf.keys()])).flatMap((client) => {
      const dates = datesOf.get(client.uuid);
      return dates ? [{ client, dates }] : [];
    });
    const keyOf = ({ dates, client }: Due): string => `${dates[0]?.day} ${client.name}`;
    return due.sort((one, other) => keyOf(one).localeCompare(keyOf(other)));
  });
}

/** Marks a client as done, or as due again on `laterOn`. Resolves with what takes that back. */
export function answerDue(
  store: AccountStore,
  { client, dates }: Due,
  { laterOn, now }: { laterOn: Day | null; now: string },
): Promise<(now: string) => Promise<void>> {
  return store.write(async () => {
    const answers: { uuid: string }[] = [];
    for (const dueOn of new Set(dates.map(({ day }) => day))) {
      const content = { clientUuid: client.uuid, dueOn, laterOn };
      const saved = await saveRecord(store, reminderType, { content, now });
      if (saved) answers.push(saved);
    }
    return (undoneAt: string) =>
      store.write(async () => {
        for (const seen of answers)
          await deleteRecord(store, reminderType, { seen, now: undoneAt });
      });
  });
}
