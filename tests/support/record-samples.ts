import { v5 as derivedUuid } from 'uuid';
import { addDays } from '@/core/domain/jar/shelf-life';
import { contentIn, type RecordType } from '@/core/records/define-record';
import { merged } from '@/core/records/merging';
import { batchContent } from './clients';

const uuidOf = (name: string) => derivedUuid(name, derivedUuid.URL);

const EURO = { code: 'EUR', digits: 2 };

const rankOf = (mark: string) => Number.parseInt(uuidOf(mark).slice(0, 8), 16) + 1;

const dayFrom = (hex: string) => addDays('2026-01-01', Number.parseInt(hex, 16));

const factOf = (mark: string, field: string) => ({
  tag: uuidOf(`${field} ${mark}`),
  statedAt: '2026-03-02T09:15:00.000Z',
  field,
  value: mark,
});

/**
 * Content for each type, without its references. Two marks give different content. For a type that
 * merges facts they differ in their facts alone, so that one is an edit of the other.
 */
const SAMPLES: Record<string, (mark: string) => object> = {
  client: (mark) => ({ facts: [factOf(mark, 'name')] }),
  cardMerge: (mark) => ({
    clientUuid: uuidOf('no client'),
    otherClientUuid: uuidOf('no other client'),
    earlierUuids: [uuidOf(mark)],
  }),
  formula: (mark) => ({ washComment: mark }),
  batch: (mark) => ({ ...batchContent(null, mark), formulaUuid: uuidOf('no formula') }),
  conflict: (mark) => ({ originalUuid: uuidOf(`original ${mark}`), copyUuid: uuidOf(mark) }),
  consent: (mark) => ({
    clientUuid: uuidOf('no client'),
    statedAt: '2026-03-02T09:15:00.000Z',
    language: 'en_GB',
    wording: { text: mark, healthData: 'Health data', photos: 'Photos', statistics: 'Statistics' },
    choices: { healthData: true, photos: true, statistics: false },
    signature: { kind: 'drawn', strokes: ['12,40 15,38 90,120'] },
    seenUuids: [],
  }),
  pdfChoice: (mark) => ({
    formulaUuid: uuidOf('no formula'),
    options: { showVolume: false },
    round: rankOf(mark),
  }),
  photo: (mark) => ({
    clientUuid: uuidOf('no client'),
    takenOn: '2026-03-02',
    liftedRefusalUuids: [uuidOf(mark)],
  }),
  recallCall: (mark) => ({ recallUuid: uuidOf(mark), batchUuid: uuidOf('no jar') }),
  reminder: (mark) => ({
    clientUuid: uuidOf('no client'),
    dueOn: dayFrom(uuidOf(mark).slice(0, 5)),
    laterOn: dayFrom(uuidOf(mark).slice(-5)),
  }),
  visit: (mark) => ({
    clientUuid: uuidOf('no client'),
    day: '2026-03-02',
    severities: [{ skinIndicatorId: 1, severity: 3 }],
    regularity: 'DAILY',
    note: mark,
  }),
  lotCorrection: (mark) => ({
    batchUuid: uuidOf('no jar'),
    productId: 1,
    lot: mark,
    rank: rankOf(mark),
  }),
  patchTest: (mark) => ({
    clientUuid: uuidOf('no client'),
    batchUuid: uuidOf('no jar'),
    mixedOn: '2026-03-02',
    // It has no text that could hold the mark.
    appliedOn: new Date(Number.parseInt(uuidOf(mark).slice(0, 5), 16) * 864e5)
      .toJSON()
      .slice(0, 10),
  }),
  reaction: (mark) => ({
    ...batchContent(uuidOf('no client')),
    batchUuid: uuidOf('no jar'),
    noticedOn: '2026-03-05',
    symptoms: ['REDNESS'],
    severity: 'MILD',
    note: mark,
    isReported: true,
  }),
  shelfNote: (mark) => ({
    productId: 1,
    lot: mark,
    expiresOn: '2027-01-31',
    isOutOfStock: false,
    rank: rankOf(mark),
  }),
  priceTerms: (mark) => ({ currency: EURO, jarFee: 500, rank: rankOf(mark) }),
  price: (mark) => ({
    productId: 1,
    currency: EURO,
    per: 100,
    price: 1200,
    cost: null,
    rank: rankOf(mark),
  }),
  sale: (mark) => ({
    batchUuid: uuidOf('no jar'),
    soldOn: '2026-03-02',
    currency: EURO,
    jarFee: 500,
    lines: [{ productId: 1, volume: 44, price: rankOf(mark), cost: null }],
  }),
  testPlan: (mark) => ({
    text: mark,
    later: 'later',
    steps: [
      { kind: 'first', text: 'first' },
      { kind: 'later', text: 'later' },
    ],
  }),
  testReceipt: (mark) => ({ text: mark, later: 'later' }),
  testDiary: (mark) => ({ later: 'later', facts: [factOf(mark, 'first'), factOf(mark, 'later')] }),
};

interface Sample {
  mark: string;
  /** By a type's name, the uuid for every reference to that type. */
  refs?: Record<string, string | null | undefined>;
}

/** Valid content of any registered type. It leaves out what the given declaration does not know. */
export function sampleOf(type: RecordType, { mark, refs = {} }: Sample) {
  const sample = SAMPLES[type.type];
  if (!sample) throw new Error(`Add a sample of "${type.type}" to record-samples.ts`);
  const named = Object.entries(type.refs).flatMap(([field, target]) =>
    refs[target.type] ? [[field, refs[target.type]]] : [],
  );
  const content = { ...sample(mark), ...Object.fromEntries(named) };
  // The older test types lack the field `later`, and its kind of item with it.
  if (type.type.startsWith('test') && !('later' in type.schema.entries)) {
    content.steps = content.steps?.filter(({ kind }) => kind !== 'later');
    content.facts = content.facts?.filter(({ field }) => field !== 'later');
  }
  // Merging puts facts in their stored order.
  const parsed = contentIn(type, content);
  return merged(type, parsed, parsed);
}
