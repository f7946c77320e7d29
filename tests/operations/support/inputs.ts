import fc from 'fast-check';
import * as v from 'valibot';
import { named } from '../../support/catalogue-entries';
import { PASSWORD } from '../../support/server';

const EN = { language: 'en', country: 'GB' };
const DE = { language: 'de', country: 'DE' };
export const KNOWN_UUID = '0b6f7c1e-5d0a-4a53-9a55-0c3f1f6f2a10';

/** Values that name what the test's installation holds, so that a request gets past the look-ups. */
const PLAUSIBLE = [
  [0, 1, 1, 2, 3, '0', '1', '1', '2', '3'],
  ['en_GB', 'de_DE', 'en', 'GB', 'ola@example.com', 'new@example.com', 'ERROR_STALE', 'true'],
  ['https://example.com/', '2026-03-02', '2026-03-02T09:15:00.000Z'],
  [KNOWN_UUID, '7c9e6679-7425-40de-944b-e07fc1f90ae7', EN, DE, true, false],
].flat();

const AWKWARD = [
  [-1, 0.1, 1.5, 1000, 2 ** 31 - 1, 2 ** 31, 2 ** 53, 1e308, '2147483647', '9999999999'],
  ['', ' ', '\0', 'a\0b', '\uD800', '\r\n', '%_!\\', `'";--`, '{', '{a, plural,', '(['],
  ['__proto__', 'constructor', 'toString', 'İß\u202E😀', 'xx_XX', 'data:image/png;base64,AA'],
  ['a '.repeat(100), 'x'.repeat(5000), '0000-01-01T00:00:00Z', '9999-12-31T23:59:59-23:59'],
  [null, [], {}, [[]], [null], { id: 1 }, { language: 'xx', country: 'XX' }],
].flat();

const anyOf = (values: unknown[]) => fc.constantFrom(...values);

/** By a field's name: what chance would seldom get right. */
const USUAL: Record<string, fc.Arbitrary<unknown>> = {
  email: fc.uuid().map((name) => `${name}@example.com`),
  username: anyOf(['ola@example.com']),
  password: anyOf([PASSWORD]),
  passwordRepeated: anyOf([PASSWORD]),
  currentPassword: anyOf([PASSWORD]),
  names: fc.uuid().map(named),
  regionId: anyOf([1]),
  version: anyOf([0, 1]),
  baseVersion: anyOf([0, 1]),
};

function fieldOf(name: string, schema: Shape) {
  const usual = USUAL[name];
  const fits = usual && v.is(schema, fc.sample(usual, { seed: 0, numRuns: 1 })[0]);
  return fits ? fc.oneof({ arbitrary: usual, weight: 5 }, wellFormed(schema)) : wellFormed(schema);
}

/** The parts of a valibot schema that tell its shape. */
type Shape = v.GenericSchema & {
  entries?: Record<string, Shape>;
  options?: Shape[];
  literal?: unknown;
} & Partial<Record<'wrapped' | 'item' | 'key' | 'value', Shape>>;

function shapedLike(schema: Shape): fc.Arbitrary<unknown> | undefined {
  const { type, entries, options, wrapped, item, key, value } = schema;
  // Such a text's checks stand outside its wrapper.
  if (wrapped?.type === 'string' && 'pipe' in schema) return undefined;
  if (wrapped)
    return fc.option(wellFormed(wrapped), { nil: type === 'nullable' ? null : undefined, freq: 3 });
  if (item) return fc.array(wellFormed(item), { maxLength: 3 });
  if (key && value)
    return fc.dictionary(wellFormed(key).map(String), wellFormed(value), { maxKeys: 3 });
  if (options) return type === 'picklist' ? anyOf(options) : fc.oneof(...options.map(wellFormed));
  if (type === 'literal') return anyOf([schema.literal]);
  if (!entries) return undefined;
  const fields = Object.entries(entries).map(([name, entry]) => [name, fieldOf(name, entry)]);
  return fc.record(Object.fromEntries(fields));
}

/** Input whose every value passes its own check. A rule that ties two together may still fail. */
export function wellFormed(schema: Shape): fc.Arbitrary<unknown> {
  const passing = (values: unknown[]) => values.filter((value) => v.is(schema, value));
  if (schema.entries?.language && schema.entries.country && v.is(schema, EN)) {
    return anyOf(passing([EN, DE, EN, DE, EN, { language: 'cs', country: 'CZ' }]));
  }
  const shaped = shapedLike(schema);
  if (shaped) return shaped;
  const choices = [
    { values: passing(PLAUSIBLE), weight: 12 },
    { values: passing(AWKWARD), weight: 1 },
  ].filter(({ values }) => values.length > 0);
  if (choices.length === 0) return fc.string();
  return fc.oneof(...choices.map(({ values, weight }) => ({ arbitrary: anyOf(values), weight })));
}

const isNode = (value: unknown): value is object => typeof value === 'object' && value !== null;

function pathsIn(value: unknown): string[][] {
  if (!isNode(value)) return [];
  return Object.entries(value).flatMap(([name, inner]) => [
    [name],
    ...pathsIn(inner).map((path) => [name, ...path]),
  ]);
}

type Change = (old: unknown) => unknown;

function replaced(value: unknown, [name, ...rest]: string[], change: Change): unknown {
  if (name === undefined || !isNode(value)) return change(value);
  const copy = Array.isArray(value) ? [...value] : { ...value };
  return Object.assign(copy, { [name]: replaced(Reflect.get(value, name), rest, change) });
}

/** One part of the input is changed, wherever it lies. */
export function mutated(input: fc.Arbitrary<unknown>, changes: fc.Arbitrary<Change>) {
  return fc.tuple(input, fc.nat(), changes).map(([value, place, change]) => {
    const paths = pathsIn(value);
    return replaced(value, paths[place % paths.length] ?? [], change);
  });
}

export const oddChanges = fc.oneof(
  anyOf([undefined, ...AWKWARD]).map((value) => () => value),
  fc.jsonValue({ maxDepth: 2 }).map((value) => () => value),
  fc.constantFrom(2, 200).map((length) => (old: unknown) => Array.from({ length }, () => old)),
);

const DEPTH = 50_000;
const HOLE = '"the hole"';

/** As text, since `JSON.stringify` cannot go that deep. */
export const deeplyNested = (input: fc.Arbitrary<unknown>) =>
  fc
    .tuple(
      mutated(
        input,
        fc.constant(() => JSON.parse(HOLE)),
      ),
      fc.constantFrom(['[', ']'], ['{"id":', '}']),
    )
    .map(([value, [open, close]]) =>
      JSON.stringify(value).replace(HOLE, `${open.repeat(DEPTH)}1${close.repeat(DEPTH)}`),
    );

/** Bytes that are cut short, or have others spliced in. */
export const damaged = (input: fc.Arbitrary<Uint8Array>) =>
  fc
    .tuple(input, fc.nat(), fc.uint8Array({ maxLength: 8 }), fc.boolean())
    .map(([bytes, place, noise, isCut]) => {
      const at = place % (bytes.length + 1);
      return Buffer.concat([bytes.subarray(0, at), noise, bytes.subarray(isCut ? Infinity : at)]);
    });
