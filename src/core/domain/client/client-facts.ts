import * as v from 'valibot';
import { FactLabelSchema, RetractedSchema, type FactLabel } from '../fact-set';
import { LocaleKeySchema } from '../locale';
import { DaySchema, IdSchema, text } from '../values';
import { CLIENT_LIMITS, ClientNameSchema, type ClientDetails } from './client';
import {
  FURTHER_DETAILS,
  FURTHER_FIELDS,
  isSingle,
  valueSchemaOf,
  type FurtherDetails,
  type FurtherField,
} from './further-details';

// A client is stored as a set of facts, so that no edit drops a caution that its author never saw.

const fact = <Field extends string, Value extends v.GenericSchema>(field: Field, value: Value) =>
  v.object({ ...FactLabelSchema.entries, field: v.literal(field), value });

/** Release 0.2.0 fails on any other field in `facts`. A new one goes in `further-details.ts`. */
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

const FurtherFactSchema = v.variant(
  'field',
  FURTHER_FIELDS.map((field) => fact(field, valueSchemaOf(field))),
);
type FurtherFact = v.InferOutput<typeof FurtherFactSchema>;

/** All that is known of a client, or one edit of the client's record. */
export const ClientFactsSchema = v.object({
  facts: v.optional(v.array(FactSchema), () => []),
  retracted: RetractedSchema,
  /** Release 0.2.0 skips this list. It never sees these tags, so its edits retract none of them. */
  furtherFacts: v.optional(v.array(FurtherFactSchema)),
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

const statedOf = (
  client: ClientFacts,
  field: Fact['field'] | FurtherField,
): (Fact | FurtherFact)[] =>
  [...client.facts, ...(client.furtherFacts ?? [])].filter((each) => each.field === field);

const valuesOf = (client: ClientFacts, field: Fact['field'] | FurtherField): string[] =>
  statedOf(client, field).map(({ value }) => String(value));

function furtherDetailsOf(client: ClientFacts): FurtherDetails {
  const details = FURTHER_FIELDS.flatMap((field) => {
    const values = valuesOf(client, field);
    if (values.length === 0) return [];
    return [[field, isSingle(field) ? values.at(-1) : [...new Set(values)].sort()]];
  });
  return Object.fromEntries(details) as FurtherDetails;
}

/** Reads merged facts. Of two names or contacts that were set concurrently, the later shows. */
export function detailsOf(client: ClientFacts): ClientDetails {
  const texts = (field: Fact['field']): string[] => valuesOf(client, field);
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
    ...furtherDetailsOf(client),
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
  const furtherFacts: FurtherFact[] = [];
  const outdated: FactLabel[] = [];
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
  for (const field of FURTHER_FIELDS) {
    if (wanted[field] === undefined || wanted[field] === before[field]) continue;
    const values = new Set([wanted[field]].flat().filter(Boolean));
    outdated.push(...statedOf(seen, field).filter(({ value }) => !values.has(String(value))));
    const added = [...values].filter((value) => !valuesOf(seen, field).includes(value));
    furtherFacts.push(...added.map((value) => ({ ...newLabel(), field, value })));
  }
  const retracted = outdated.map(({ tag }) => tag);
  return { facts, retracted, ...(furtherFacts.length > 0 && { furtherFacts }) };
}

const FIRST_SINGLE_FIELDS = ['name', 'contact', 'language', 'consentDate'] as const;
const SINGLE_FIELDS = [...FIRST_SINGLE_FIELDS, ...FURTHER_FIELDS.filter(isSingle)];

/** A field that two tablets set side by side, with the values that they gave it. */
export interface Disagreement {
  field: (typeof SINGLE_FIELDS)[number];
  values: string[];
}

export function disagreementsIn(client: ClientFacts): Disagreement[] {
  return SINGLE_FIELDS.flatMap((field) => {
    const values = [...new Set(valuesOf(client, field))];
    return values.length > 1 ? { field, values } : [];
  });
}

/** States the value anew: two opposite choices that only retracted would leave the field empty. */
export function editChoosing(
  seen: ClientFacts,
  choice: { field: Disagreement['field']; value: string },
  label: FactLabel,
): ClientFacts {
  const list = choice.field in FURTHER_DETAILS ? 'furtherFacts' : 'facts';
  const retracted = statedOf(seen, choice.field).map(({ tag }) => tag);
  return { facts: [], retracted, [list]: [{ ...label, ...choice }] };
}
