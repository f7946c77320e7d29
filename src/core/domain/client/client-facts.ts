import * as v from 'valibot';
import { FactLabelSchema, RetractedSchema, type FactLabel } from '../fact-set';
import { LocaleKeySchema } from '../locale';
import { DaySchema, IdSchema, text } from '../values';
import { CLIENT_LIMITS, ClientNameSchema, type ClientDetails } from './client';

// A client is stored as a set of facts, so that no edit drops a caution that its author never saw.

const fact = <Field extends string, Value extends v.GenericSchema>(field: Field, value: Value) =>
  v.object({ ...FactLabelSchema.entries, field: v.literal(field), value });

const FactSchema = v.variant('field', [
  fact('name', ClientNameSchema),
  fact('contact', text(CLIENT_LIMITS.contact)),
  fact('language', LocaleKeySchema),
  fact('notes', text(CLIENT_LIMITS.notes)),
  fact('consentDate', DaySchema),
  fact('caution', IdSchema),
  fact('avoidedProduct', IdSchema),
]);
type Fact = v.InferOutput<typeof FactSchema>;

/** All that is known of a client, or one edit of the client's record. */
export const ClientFactsSchema = v.object({
  facts: v.optional(v.array(FactSchema), () => []),
  retracted: RetractedSchema,
});
export type ClientFacts = v.InferOutput<typeof ClientFactsSchema>;

export const NO_FACTS: ClientFacts = { facts: [], retracted: [] };

/** Notes that were edited concurrently keep every line of both. */
function joinNotes([first = '', ...others]: string[]): string {
  const lines = first.split('\n');
  const seen = new Set(lines);
  for (const other of others) {
    const added = other.split('\n').filter((line) => !seen.has(line));
    for (const line of added) seen.add(line);
    lines.push(...added);
  }
  return lines.join('\n');
}

/** Reads merged facts. Of two names or contacts that were set concurrently, the later shows. */
export function detailsOf({ facts }: ClientFacts): ClientDetails {
  const texts = (field: Fact['field']): string[] =>
    facts.filter((each) => each.field === field).map(({ value }) => String(value));
  const ids = (field: Fact['field']): number[] =>
    [...new Set(texts(field))].map(Number).sort((one, other) => one - other);
  return {
    name: texts('name').at(-1) ?? '',
    contact: texts('contact').at(-1) ?? '',
    language: texts('language').at(-1) ?? null,
    notes: joinNotes(texts('notes')),
    cautionIds: ids('caution'),
    avoidedProductIds: ids('avoidedProduct'),
    consentDate: texts('consentDate').at(-1) ?? null,
  };
}

const TEXT_FIELDS = ['name', 'contact', 'language', 'notes', 'consentDate'] as const;
const ID_FIELDS = [
  ['caution', 'cautionIds'],
  ['avoidedProduct', 'avoidedProductIds'],
] as const;

/** The edit that turns the client as the consultant saw it into the client as submitted. */
export function editBetween(
  seen: ClientFacts,
  wanted: ClientDetails,
  newLabel: () => FactLabel,
): ClientFacts {
  const before = detailsOf(seen);
  const facts: Fact[] = [];
  const outdated: Fact[] = [];
  for (const field of TEXT_FIELDS) {
    const value = wanted[field];
    if (value === before[field]) continue;
    outdated.push(...seen.facts.filter((each) => each.field === field));
    if (value) facts.push({ ...newLabel(), field, value });
  }
  for (const [field, list] of ID_FIELDS) {
    const held = seen.facts.filter((each) => each.field === field);
    outdated.push(...held.filter(({ value }) => !wanted[list].includes(Number(value))));
    const added = wanted[list].filter((id) => !before[list].includes(id));
    facts.push(...added.map((value) => ({ ...newLabel(), field, value })));
  }
  return { facts, retracted: outdated.map(({ tag }) => tag) };
}

const SINGLE_FIELDS = ['name', 'contact', 'language', 'consentDate'] as const;

/** A field that two tablets set side by side, with the values that they gave it. */
export interface Disagreement {
  field: (typeof SINGLE_FIELDS)[number];
  values: string[];
}

export function disagreementsIn({ facts }: ClientFacts): Disagreement[] {
  return SINGLE_FIELDS.flatMap((field) => {
    const stated = facts.filter((each) => each.field === field).map(({ value }) => String(value));
    const values = [...new Set(stated)];
    return values.length > 1 ? { field, values } : [];
  });
}

/** States the value anew: two opposite choices that only retracted would leave the field empty. */
export function editChoosing(
  seen: ClientFacts,
  choice: { field: Disagreement['field']; value: string },
  label: FactLabel,
): ClientFacts {
  const outdated = seen.facts.filter(({ field }) => field === choice.field);
  return { facts: [{ ...label, ...choice }], retracted: outdated.map(({ tag }) => tag) };
}
