import * as v from 'valibot';
import { expect, test } from 'vitest';
import { describeApi } from '@server/platform/http/openapi';
import { apiBreaks } from './api-breaks';
import { readSurface } from './frozen-files';

const ROUTE = { method: 'POST', path: '/a', summary: '', access: ['ADMIN', 'APP_USER'] } as const;
const compare = (released, today) =>
  apiBreaks(
    describeApi([{ ...ROUTE, reply: v.object({}), ...released }]),
    describeApi([{ ...ROUTE, reply: v.object({}), ...today }]),
  );

const text = v.string();
const upTo = (length: number) => v.pipe(text, v.maxLength(length));
const kind = (name: string, entries = {}) => v.object({ kind: v.literal(name), ...entries });
const holding = (schema) => v.object(schema ? { x: schema } : {});

/** The second schema of each pair allows all that the first does, and more. */
const WIDENINGS = {
  'made optional': [text, v.optional(text)],
  'made nullable': [text, v.nullable(text)],
  longer: [upTo(5), upTo(6)],
  unlimited: [upTo(5), text],
  lower: [v.pipe(v.number(), v.minValue(1)), v.pipe(v.number(), v.minValue(0))],
  fractional: [v.pipe(v.number(), v.integer()), v.number()],
  'without its pattern': [v.pipe(text, v.regex(/^a/)), text],
  'without its format': [v.pipe(text, v.uuid()), text],
  'given an enum value': [v.picklist(['A']), v.picklist(['A', 'B'])],
  'made free text': [v.picklist(['A']), text],
  'given a variant': [v.variant('kind', [kind('A')]), v.variant('kind', [kind('A'), kind('B')])],
  'wider in a list': [v.array(upTo(5)), v.array(text)],
  'wider in a map': [v.record(text, upTo(5)), v.record(text, text)],
  'wider in its keys': [v.record(v.picklist(['A']), text), v.record(text, text)],
};

test.each(Object.entries(WIDENINGS))(
  'a field that is %s breaks a reply, and the reverse a request',
  (_name, schemas) => {
    const [narrow, wide] = schemas.map(holding);
    expect(compare({ reply: narrow }, { reply: wide })).toEqual([
      expect.stringContaining('POST /a reply.x'),
    ]);
    expect(compare({ reply: wide }, { reply: narrow })).toEqual([]);
    for (const part of ['body', 'query']) {
      expect(compare({ [part]: wide }, { [part]: narrow })).toEqual([
        expect.stringContaining(`POST /a ${part}.x`),
      ]);
      expect(compare({ [part]: narrow }, { [part]: wide })).toEqual([]);
    }
  },
);

test.each(['query', 'body', 'reply'])(
  'a field of a %s may come, but not go or be retyped',
  (part) => {
    const change = (from, to) => compare({ [part]: holding(from) }, { [part]: holding(to) });
    expect(change(v.optional(text), undefined)).toEqual([`POST /a ${part}.x is gone`]);
    expect(change(text, v.number())).toEqual([expect.stringContaining('may fail type')]);
    expect(change(undefined, v.optional(text))).toEqual([]);
    expect(change(undefined, text)).toEqual(
      part === 'reply' ? [] : [`POST /a ${part}.x is now required`],
    );
  },
);

test.each([
  [{}, { path: '/b' }, ['is gone']],
  [{}, { method: 'PUT' }, ['is gone']],
  [{}, { access: ['ADMIN'] }, ['is closed to APP_USER']],
  [{ access: ['ADMIN'] }, {}, []],
  [{ access: 'public' }, {}, ['is no longer public']],
  [{}, { body: holding(text) }, ['body is now required']],
  [
    {},
    { reply: { kind: 'file', mediaTypes: ['text/csv'] } },
    ['reply is no longer application/json'],
  ],
])('a route that goes from %j to %j', (released, today, found) => {
  expect(compare(released, today)).toEqual(found.map((each) => `POST /a ${each}`));
});

test('the feed of 0.2.0 takes a new type of record, but no new kind of warning', () => {
  const { openApi } = readSurface('0.2.0');
  const planted = (from: string, to: string) =>
    apiBreaks(openApi, JSON.parse(JSON.stringify(openApi).replaceAll(from, to)));
  expect(planted('"type":{"const":"batch"}', '"type":{"const":"reaction"}')).toEqual([]);
  expect(planted('{"const":"CONFLICT"}', '{"const":"SUNLIGHT"}')).toContainEqual(
    expect.stringContaining('GET /secured/api/changes reply.changes[].record.acknowledgements[]'),
  );
});
