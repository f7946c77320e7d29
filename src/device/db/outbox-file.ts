import * as v from 'valibot';
import { UuidSchema } from '@/core/domain/values';
import type { AccountStore } from './account-store';
import { clientUuidOf, isErased, purgeClient } from './erasure';
import { listUnsent, MADE_FOR_OTHER_SALON, saveIdOf } from './outbox';
import { FileEntrySchema, type FileEntry } from './outbox-file-entry';
import type { FormulaEntry, UnqueuedEntry } from './rows';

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

interface Contents {
  salon: string | undefined;
  entries: FileEntry[];
}

/** Holds the oldest changes, as many as an import takes. */
export async function exportOutbox(store: AccountStore): Promise<string> {
  const salon = await store.state.get('salon');
  const entries = (await listUnsent(store))
    .slice(0, FILE_LIMITS.changes)
    .map(({ seq: _seq, refusal, ...entry }) => ({
      ...entry,
      isForOtherSalon: refusal?.translationKey === MADE_FOR_OTHER_SALON.translationKey,
    }));
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    accountUid: store.uid,
    salon,
    entries,
  });
}

async function readContents(file: Blob, uid: string): Promise<Contents | ImportProblem> {
  if (file.size > FILE_LIMITS.megabytes * 1_000_000) return 'tooLarge';
  const envelope = v.safeParse(EnvelopeSchema, await file.text());
  if (!envelope.success) return 'foreign';
  const { version, accountUid, salon, entries } = envelope.output;
  if (version > VERSION) return 'newer';
  if (accountUid !== uid) return 'otherAccount';
  if (entries.length > FILE_LIMITS.changes) return 'tooLarge';
  const parsed = v.safeParse(v.array(FileEntrySchema), entries, { abortEarly: true });
  return parsed.success ? { salon, entries: parsed.output } : 'damaged';
}

/** A parent must come first. Without it the base is out of date, and the server will say so. */
function placeUnder(entry: Omit<FormulaEntry, 'seq'>, parent: UnqueuedEntry | undefined): void {
  if (parent?.type === 'formula') {
    entry.uuid = parent.uuid;
    entry.base = { stamp: parent.base.stamp, parentKey: parent.key };
  } else {
    entry.base = { ...entry.base, parentKey: null };
  }
}

async function addMissing(store: AccountStore, { salon, entries }: Contents): Promise<number> {
  const ownSalon = await store.state.get('salon');
  if (salon && !ownSalon) await store.state.set('salon', salon);
  const isOtherSalon = Boolean(salon && ownSalon && salon !== ownSalon);
  // By key and by save id, since either tablet may have turned an entry into a copy meanwhile.
  const held = new Map<string | null, UnqueuedEntry>();
  const hold = (entry: UnqueuedEntry): unknown =>
    held.set(entry.key, entry).set(saveIdOf(entry), entry);
  await store.outbox.each(hold);

  let added = 0;
  for (const { isForOtherSalon, ...fields } of entries) {
    const refusal = isOtherSalon || isForOtherSalon ? MADE_FOR_OTHER_SALON : null;
    const entry = { ...fields, refusal };
    const twin = held.get(entry.key) ?? held.get(saveIdOf(entry));
    if (twin) held.set(entry.key, twin);
    if (twin || (await isErased(store, clientUuidOf(entry)))) continue;
    if (entry.type === 'formula') placeUnder(entry, held.get(entry.base.parentKey));
    if (entry.type === 'client' && entry.action === 'delete' && !refusal) {
      await purgeClient(store, { uuid: entry.uuid, confirmed: 1 });
    }
    await store.outbox.add(entry);
    hold(entry);
    added++;
  }
  return added;
}

/** Queues all of a file's changes that do not wait here already, or none. */
export async function importOutbox(store: AccountStore, file: Blob): Promise<ImportResult> {
  const contents = await readContents(file, store.uid);
  if (typeof contents === 'string') return { problem: contents };
  return { added: await store.write(() => addMissing(store, contents)) };
}
