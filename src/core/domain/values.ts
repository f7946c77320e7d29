import * as v from 'valibot';
import { fromTenths, isWholeTenths, MAX_LINE_ML, toTenths } from './volume';

// A message in a schema is a translation key. See contract/faults.ts for the checks without one.

/** The largest integer that PostgreSQL's `integer` holds. */
const MAX_INTEGER = 2_147_483_647;

export const CountSchema = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_INTEGER));
export const IdSchema = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_INTEGER));
export const UuidSchema = v.pipe(v.string(), v.uuid(), v.toLowerCase());

export const TimeSchema = v.pipe(
  v.string(),
  v.isoTimestamp(),
  v.check((time) => !Number.isNaN(Date.parse(time))),
);

/** A time that is still one when it is stored in UTC, where its year may gain a digit or a sign. */
export const StorableTimeSchema = v.pipe(
  TimeSchema,
  v.check((time) => v.is(TimeSchema, new Date(time).toJSON())),
);

/** A calendar day that exists, such as `2026-03-02`. */
export const DaySchema = v.pipe(
  v.string(),
  v.isoDate(),
  v.check((day) => new Date(day).toJSON()?.startsWith(day)),
);

export const VolumeSchema = v.pipe(
  v.number(),
  v.minValue(0),
  v.maxValue(MAX_LINE_ML),
  v.check(isWholeTenths, 'ERROR_VOLUME_STEP'),
  v.transform((volume) => fromTenths(toTenths(volume))),
);

/** PostgreSQL rejects U+0000, and half a surrogate pair has no UTF-8 form. */
const UNSTORABLE = /[\0\p{Surrogate}]/gu;

export const withoutUnstorable = (text: string): string => text.replace(UNSTORABLE, '');

/** Free text that both databases store unchanged. */
export function text(maxLength: number): v.GenericSchema<string> {
  return v.pipe(
    v.string(),
    v.maxLength(maxLength),
    v.check((value) => withoutUnstorable(value) === value, 'ERROR_BAD_CHARACTER'),
  );
}
