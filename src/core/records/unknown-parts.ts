import * as v from 'valibot';
import type { Fields, RecordType, SyncedRecord } from './define-record';

// A newer server may serve more than this release understands. That part is set aside, where no
// screen meets it, and goes back to the server with the device's own saves.

export const UnknownPartsSchema = v.object({
  fields: v.record(v.string(), v.unknown()),
  /** By the name of their list, the items of a kind that the schema lacks. */
  items: v.record(v.string(), v.array(v.unknown())),
});
export type UnknownParts = v.InferOutput<typeof UnknownPartsSchema>;

export interface ReadRecord {
  record: SyncedRecord;
  unknown?: UnknownParts;
}

/** A failed `variant` points at the key that names an item's kind: list, index, key. */
function setAsideItems(
  served: Fields,
  issues: v.BaseIssue<unknown>[],
): [Fields, UnknownParts['items']] {
  const known = { ...served };
  const items: UnknownParts['items'] = {};
  for (const { type, path } of issues) {
    if (type !== 'variant' || path?.length !== 3 || path[1]?.type !== 'array') continue;
    const [list, { input, value }] = [String(path[0].key), path[1]];
    const unknown = (items[list] = [...(items[list] ?? []), value]);
    known[list] = input.filter((item) => !unknown.includes(item));
  }
  return [known, items];
}

/** Undefined if the record makes no sense to this release, even without its unknown parts. */
export function readRecord({ recordSchema }: RecordType, served: Fields): ReadRecord | undefined {
  const whole = v.safeParse(recordSchema, served);
  const [known, items] = setAsideItems(served, whole.issues ?? []);
  const parsed = whole.success ? whole : v.safeParse(recordSchema, known);
  if (!parsed.success) return undefined;

  const record = parsed.output;
  const fields = Object.entries(served).filter(([field]) => !(field in record));
  if (whole.success && fields.length === 0) return { record };
  return { record, unknown: { fields: Object.fromEntries(fields), items } };
}

export function withUnknownParts(payload: Fields, unknown: UnknownParts | undefined): Fields {
  if (!unknown) return payload;
  const lists = Object.entries(unknown.items).map(
    ([list, items]) => [list, [payload[list] ?? [], items].flat()] as const,
  );
  return { ...unknown.fields, ...payload, ...Object.fromEntries(lists) };
}
