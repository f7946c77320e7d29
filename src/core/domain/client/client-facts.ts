import * as v from 'valibot';
import { LocaleKeySchema } from '../locale';
import { DaySchema, IdSchema, text, TimeSchema } from '../values';
import { CLIENT_LIMITS, ClientNameSchema, type ClientDetails } from './client';

// A client is stored as an observed-remove set of facts. An edit states new facts, and retracts
// only those that its author saw. Edits therefore merge in any order and any number of times, and
// no edit can remove a caution that its author had not seen.

const TagSchema = v.pipe(v.string(), v.regex(/^[\w-]{1,36}$/));

const fact = <Field extends string, Value extends v.GenericSchema>(field: Field, value: Value) =>
  v.object({ tag: TagSchema, statedAt: TimeSchema, field: v.literal(field), value });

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
  /** The tags of the facts that no longer hold. Their values are not kept. */
  retracted: v.optional(v.array(TagSchema), () => []),
});
export type ClientFacts = v.InferOutput<typeof ClientFactsSchema>;

export const NO_FACTS: ClientFacts = { facts: [], retracted: [] };

const orderOf = ({ statedAt, tag }: Fact): string => `${statedAt} ${tag}`;

export function mergeFacts(...parts: ClientFacts[]): ClientFacts {
  const retracted = new Set(parts.flatMap((part) => part.retracted));
  const standing = new Map<string, Fact>();
  for (const each of parts.flatMap((part) => part.facts)) {
    if (!retracted.has(each.tag) && !standing.has(each.tag)) standing.set(each.tag, each);
  }
  return {
    facts: [...standing.values()].sort((one, other) => (orderOf(one) < orderOf(other) ? -1 : 1)),
    retracted: [...retracted].sort(),
  };
}

/** Whether merging `edit` into `known` would change anything. */
export function addsTo(known: ClientFacts, edit: ClientFacts): boolean {
  const merged = mergeFacts(known, edit);
  return (
    merged.retracted.length > known.retracted.length || merged.facts.length > known.facts.length
  );
}

/** Notes that were edited concurrently keep every line of both. */
function joinNotes([first = '', ...others]: string[]): string {
  const lines = first.split('\n');
  for (const other of others)
    lines.push(...other.split('\n').filter((line) => !lines.includes(line)));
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
  newLabel: () => Pick<Fact, 'tag' | 'statedAt'>,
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
