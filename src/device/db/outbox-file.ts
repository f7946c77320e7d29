import * as v from 'valibot';
import { UuidSchema } from '@/core/domain/values';
import { clientType } from '@/core/records/client';
import { findType } from '@/core/records/registry';
import type { AccountStore } from './account-store';
import { clientsIn, purgeClients } from './erasure';
import { isForOtherSalon, listEntries, listUnsent, MADE_FOR_OTHER_SALON, saveIdOf } from './outbox';
import {
  checkedAgainst,
  FileEntrySchema,
  holdsUnknownParts,
  type FileEntry,
} from './outbox-file-entry';
import type { RecordEntry, Without } from './rows';

// Carries unsent work to another tablet. Entries keep their idempotency keys, so the server takes
// each once, whichever tablets send it and however often.

export const FILE_LIMITS = { megabytes: 20, changes: 2000 };

const FORMAT = 'mixtura-unsent';
const VERSION = 1;

const EnvelopeSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    format: v.literal(FORMAT),
    version: v.number(),
    accountUid: v.string(),
    salon: v.optional(UuidSchema),
    entries: v.array(v.unknown()),
  }),
);

export type ImportProblem = 'tooLarge' | 'foreign' | 'newer' | 'otherAccount' | 'damaged';
type ImportResult = { added: number } | { problem: ImportProblem };

type Imported = Without<RecordEntry, 'seq'>;

interface Contents {
  salon: string | undefined;
  entries: FileEntry[];
}

/** Holds the oldest changes, as many as an import takes. */
export async function exportOutbox(store: AccountStore): Promise<string> {
  const salon = await store.state.get('salon');
  const entries = (await listUnsent(store))
    .slice(0, FILE_LIMITS.changes)
    .map(({ seq: _seq, failures: _failures, refusal, ...entry }) => ({
      ...entry,
      isForOtherSalon: isForOtherSalon({ refusal }),
    }));
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    accountUid: store.uid,
    salon,
    entries,
  });
}

export async function outboxFile(store: AccountStore, now: string): Promise<File> {
  const name = `mixtura-unsent-${now.slice(0, 10)}.json`;
  return new File([await exportOutbox(store)], name, { type: 'application/json' });
}

async function readContents(
  file: Blob,
  { uid, types }: AccountStore,
): Promise<Contents | ImportProblem> {
  if (file.size > FILE_LIMITS.megabytes * 1_000_000) return 'tooLarge';
  const envelope = v.safeParse(EnvelopeSchema, await file.text());
  if (!envelope.success) return 'foreign';
  const { version, accountUid, salon, entries } = envelope.output;
  if (version > VERSION) return 'newer';
  if (accountUid !== uid) return 'otherAccount';
  if (entries.length > FILE_LIMITS.changes) return 'tooLarge';
  const parsed = v.safeParse(v.array(FileEntrySchema), entries, { abortEarly: true });
  if (!parsed.success) return 'damaged';

  const checked: FileEntry[] = [];
  for (const entry of parsed.output) {
    const type = findType(types, entry.type);
    if (!type || holdsUnknownParts(type, entry)) return 'newer';
    const fitting = checkedAgainst(type, entry);
    if (!fitting) return 'damaged';
    checked.push(fitting);
  }
  return { salon, entries: checked };
}

/** A parent must come first. Without it the base is out of date, and the server will say so. */
function placeUnder(entry: Imported, parent: Imported | undefined): void {
  if (!entry.base) return;
  if (parent?.base) {
    entry.uuid = parent.uuid;
    entry.base = { stamp: parent.base.stamp, parentKey: parent.key };
  } else {
    entry.base = { ...entry.base, parentKey: null };
  }
}

/**
 * Points a record at wherever this tablet keeps the versions that it names. A version that is not
 * in the file is the server's, so the record must not follow this tablet's own edit into a copy.
 */
function placeReferences(
  store: AccountStore,
  entry: Imported,
  { places, editedHere }: { places: Map<unknown, string>; editedHere: Set<unknown> },
): void {
  if (entry.action !== 'save') return;
  for (const field of Object.keys(store.typeOf(entry).refs)) {
    if (entry.pinnedRefs?.includes(field)) continue;
    const place = places.get(entry.payload[field]);
    if (place) entry.payload[field] = place;
    else if (editedHere.has(entry.payload[field]))
      entry.pinnedRefs = [...(entry.pinnedRefs ?? []), field];
  }
}

async function addMissing(store: AccountStore, { salon, entries }: Contents): Promise<number> {
  const ownSalon = await store.state.get('salon');
  if (salon && !ownSalon) await store.state.set('salon', salon);
  const isOtherSalon = Boolean(salon && ownSalon && salon !== ownSalon);
  // By key and by save id, since either tablet may have turned an entry into a copy meanwhile.
  const held = new Map<string | null, Imported>();
  const hold = (entry: Imported): unknown => held.set(entry.key, entry).set(saveIdOf(entry), entry);
  const own = await listEntries(store);
  own.forEach(hold);
  const editedHere = new Set(own.flatMap(({ base, uuid }) => (base ? uuid : [])));

  // By a record's uuid in the file, its uuid here as of the latest entry so far.
  const places = new Map<unknown, string>();
  let added = 0;
  for (const { isForOtherSalon: wasParked, ...fields } of entries) {
    const refusal = isOtherSalon || wasParked ? MADE_FOR_OTHER_SALON : null;
    const entry = { ...fields, refusal };
    const twin = held.get(entry.key) ?? held.get(saveIdOf(entry));
    if (twin) {
      held.set(entry.key, twin);
      places.set(entry.uuid, twin.uuid);
    }
    if (twin || (await store.erasures.bulkGet(clientsIn(store, entry))).some(Boolean)) continue;
    placeUnder(entry, held.get(entry.base?.parentKey ?? null));
    places.set(fields.uuid, entry.uuid);
    placeReferences(store, entry, { places, editedHere });
    if (entry.type === clientType.type && entry.action === 'delete' && !refusal) {
      await purgeClients(store, [{ uuid: entry.uuid, confirmed: 1 }], entry.queuedAt);
    }
    await store.outbox.add(entry);
    hold(entry);
    added++;
  }
  return added;
}

/** Queues all of a file's changes that do not wait here already, or none. */
export async function importOutbox(store: AccountStore, file: Blob): Promise<ImportResult> {
  const contents = await readContents(file, store);
  if (typeof contents === 'string') return { problem: contents };
  return { added: await store.write(() => addMissing(store, contents)) };
}
