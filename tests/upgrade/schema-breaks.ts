import { isDeepStrictEqual } from 'node:util';

/** A released app writes requests, which today's server reads, and reads today's replies. */
export type Side = 'request' | 'reply';

const ANNOTATIONS = ['default', 'description', 'title', 'examples'];
const STRUCTURE = ['properties', 'required', 'additionalProperties', 'propertyNames', 'items'];

const alternativesOf = (schema) =>
  (schema.anyOf ?? schema.oneOf)?.flatMap(alternativesOf) ?? [schema];

const valuesOf = (schema) => ('const' in schema ? [schema.const] : schema.enum);

function typeOfValue(value) {
  if (value === null) return 'null';
  return Number.isInteger(value) ? 'integer' : typeof value;
}

/** A list of values becomes one schema for each, which states all that is true of that value. */
const casesOf = (schema) =>
  alternativesOf(schema).flatMap(
    (alternative) =>
      valuesOf(alternative)?.map((value) => ({
        const: value,
        type: typeOfValue(value),
        minimum: value,
        maximum: value,
        minLength: value?.length,
        maxLength: value?.length,
      })) ?? [alternative],
  );

/** Whether all that `written` allows meets one keyword of the reader's schema. */
function meets(written, keyword: string, wanted): boolean {
  const given = written[keyword];
  if (keyword === 'type') return given === wanted || (given === 'integer' && wanted === 'number');
  if (keyword === 'enum') return wanted.includes(written.const);
  if (keyword === 'pattern' && 'const' in written) return new RegExp(wanted).test(written.const);
  if (keyword === 'not' && wanted.enum) {
    return wanted.enum.every((value) =>
      'const' in written ? value !== written.const : written.not?.enum?.includes(value),
    );
  }
  if (keyword.startsWith('min')) return given >= wanted;
  if (keyword.startsWith('max')) return given <= wanted;
  // What the comparer cannot reason about must stay as it is.
  return isDeepStrictEqual(given, wanted);
}

function fieldBreaks(written, reader, side: Side, at: string): string[] {
  const [released, today] = side === 'request' ? [written, reader] : [reader, written];
  const names = Object.keys({ ...written.properties, ...reader.properties });
  return names.flatMap((name) => {
    const field = `${at}.${name}`;
    if (released.properties?.[name] && !today.properties?.[name]) return [`${field} is gone`];
    if (reader.required?.includes(name) && !written.required?.includes(name)) {
      return [`${field} is now ${side === 'request' ? 'required' : 'optional'}`];
    }
    const read = reader.properties?.[name] ?? reader.additionalProperties ?? true;
    return written.properties?.[name] ? breaks(written.properties[name], read, side, field) : [];
  });
}

function caseBreaks(written, reader, side: Side, at: string): string[] {
  const unmet = Object.entries(reader)
    .filter(([keyword]) => ![...ANNOTATIONS, ...STRUCTURE].includes(keyword))
    .find(([keyword, wanted]) => !meets(written, keyword, wanted));
  if (unmet) {
    const value = 'const' in written ? JSON.stringify(written.const) : 'a value';
    return [`${at}: ${value} may fail ${unmet[0]} ${JSON.stringify(unmet[1])}`];
  }
  const inner = (keyword: string, place: string) =>
    breaks(written[keyword] ?? {}, reader[keyword] ?? true, side, at + place);
  return [
    ...fieldBreaks(written, reader, side, at),
    ...inner('items', '[]'),
    ...(written.propertyNames ? inner('propertyNames', '{key}') : []),
    ...(written.additionalProperties ? inner('additionalProperties', '{}') : []),
  ];
}

/** How many of a variant's tags, such as `type`, the other has too. */
const sharedTags = (one, other) =>
  Object.entries<object>(one.properties ?? {}).filter(
    ([name, schema]) => 'const' in schema && schema.const === other.properties?.[name]?.const,
  ).length + Number(one.type === other.type);

/** Where a value that one JSON Schema allows would be rejected, or a field missed, by the other. */
export function breaks(written, reader, side: Side, at: string): string[] {
  if (reader === true) return [];
  if (reader === false) return [`${at} is not allowed`];
  return casesOf(written).flatMap((each) => {
    const attempts = alternativesOf(reader)
      .toSorted((one, other) => sharedTags(each, other) - sharedTags(each, one))
      .map((alternative) => caseBreaks(each, alternative, side, at));
    // If no alternative fits, the nearest one explains why.
    return attempts.some((found) => found.length === 0) ? [] : attempts[0];
  });
}
