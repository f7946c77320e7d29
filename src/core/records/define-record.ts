import * as v from 'valibot';
import type { Endpoint } from '@/core/contract/endpoint';
import { RecordHeadSchema, type RecordHead } from '@/core/contract/records';

/** A record or a part of one, as the engine sees it: it knows no type's fields. */
export type Fields = Record<string, unknown>;

/** A record as the server serves it. */
export type SyncedRecord = Fields & RecordHead;

/**
 * What happens when two devices write one record.
 * - `immutable`: a field never changes. One that is absent, or a null reference, can be set once.
 * - `mergeFacts`: the same, but `facts`, `furtherFacts` and `retracted` form a set of facts that merges.
 * - `copyOnConflict`: a save replaces the version that it was based on, or becomes a copy.
 */
type MergeRule = 'immutable' | 'mergeFacts' | 'copyOnConflict';

interface Declaration<Content extends Fields, Head extends RecordHead> {
  /** Its name on the wire and in both databases. It never changes. */
  type: string;
  /** What a user decides. A field that a later release adds is top-level and has no default. */
  schema: v.GenericSchema<unknown, Content> & { entries: v.ObjectEntries };
  merge: MergeRule;
  /** The fields that hold another record's uuid. A record is erased with any client that it names. */
  refs?: Readonly<Record<string, RecordType>>;
  /** The engine writes it, so users are not shown it as their unsent work. */
  isBookkeeping?: true;
  /** Each record has a picture, whose bytes travel apart from it. Only for the rule `immutable`. */
  hasAttachment?: true;
  /** How many a salon may hold, and the key of the text that refuses one more. */
  salonLimit?: { count: number; refusalKey: string };
  /** A record is deleted, wherever it is, once its client's records of another type end it. */
  endedBy?: {
    type: RecordType;
    // A method, so that a declaration can name the two types' own content.
    ends(record: Fields, others: readonly (Fields & { uuid: string })[]): boolean;
  };
  /** Only for the types that had routes of their own before there was a shared one. */
  ownRoutes?: {
    record: v.GenericSchema<unknown, Content & Head>;
    save: Endpoint;
    remove?: Endpoint;
  };
}

export interface RecordType<
  Content extends Fields = Fields,
  Head extends RecordHead = RecordHead,
> extends Declaration<Content, Head> {
  refs: Readonly<Record<string, RecordType>>;
  /** The content with the server's fields. */
  recordSchema: v.GenericSchema<unknown, Content & Head>;
}

/** Declares a synced type. See "Add a record type" in docs/developers.md. */
export function defineRecord<Content extends Fields, Head extends RecordHead = RecordHead>(
  declared: Declaration<Content, Head>,
): RecordType<Content, Head> {
  const shared: v.GenericSchema = v.object({
    ...RecordHeadSchema.entries,
    ...declared.schema.entries,
  });
  const recordSchema = declared.ownRoutes?.record ?? shared;
  return { refs: {}, ...declared, recordSchema } as RecordType<Content, Head>;
}

/** The content alone, with its keys in one fixed order, so that it can be compared and hashed. */
export const contentIn = <Content extends Fields>(
  type: RecordType<Content>,
  record: Fields,
): Content => v.parse(type.schema, record);

export const isSameContent = (type: RecordType, one: Fields, other: Fields): boolean =>
  JSON.stringify(contentIn(type, one)) === JSON.stringify(contentIn(type, other));

/** The uuids that a record names: all of them, or those of one type. */
export function referencesIn({ refs }: RecordType, record: Fields, target?: RecordType): string[] {
  const named = Object.entries(refs).flatMap(([field, type]) => {
    const uuid = record[field];
    return typeof uuid === 'string' && (target ?? type) === type ? uuid : [];
  });
  return [...new Set(named)];
}
