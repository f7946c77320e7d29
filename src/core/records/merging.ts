import { joinFacts, type FactSet } from '@/core/domain/fact-set';
import { isSameContent, type Fields, type RecordType } from './define-record';

// The rules `immutable` and `mergeFacts`. Devices and the server share them, so that all agree.

const FACT_FIELDS = ['facts', 'furtherFacts', 'retracted'];

/** Whether its writes replace each other, and so must name the version that they edit. */
export const isVersioned = ({ merge }: RecordType): boolean => merge === 'copyOnConflict';

const isSet = (type: RecordType, record: Fields, field: string): boolean =>
  record[field] !== undefined && !(record[field] === null && field in type.refs);

const writeOnceFieldsOf = ({ schema, merge }: RecordType): string[] =>
  Object.keys(schema.entries).filter(
    (field) => merge !== 'mergeFacts' || !FACT_FIELDS.includes(field),
  );

/** What `held` becomes when it hears of `sent`. Where the two contradict each other, `held` stands. */
export function merged<Held extends Fields>(type: RecordType, held: Held, sent: Fields): Held {
  const filledIn = writeOnceFieldsOf(type)
    .filter((field) => !isSet(type, held, field) && isSet(type, sent, field))
    .map((field) => [field, sent[field]] as const);
  const facts =
    type.merge === 'mergeFacts' && joinFacts(held as Held & FactSet, sent as Fields & FactSet);
  return { ...held, ...Object.fromEntries(filledIn), ...facts };
}

/** Whether hearing of `sent` would change `held`. */
export const addsTo = (type: RecordType, held: Fields, sent: Fields): boolean =>
  !isSameContent(type, held, merged(type, held, sent));

/** Devices may disagree on which side of a conflict such a field names. The first to arrive stands. */
function followsCopies({ refs }: RecordType, field: string): boolean {
  const target = refs[field];
  return target !== undefined && isVersioned(target);
}

/** The fields that both have set, to different values. Both must have passed the schema. */
export function contradictions(type: RecordType, held: Fields, sent: Fields): string[] {
  return writeOnceFieldsOf(type).filter(
    (field) =>
      !followsCopies(type, field) &&
      isSet(type, held, field) &&
      isSet(type, sent, field) &&
      JSON.stringify(held[field]) !== JSON.stringify(sent[field]),
  );
}
