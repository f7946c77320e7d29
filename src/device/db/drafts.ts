import { v4 as randomUuid, v5 as derivedUuid } from 'uuid';
import type { Consultation } from '@/core/domain/formula/consultation';
import {
  contentOf,
  emptyFormula,
  essenceOf,
  type FormulaContent,
} from '@/core/domain/formula/formula';
import { formulaType } from '@/core/records/formula';
import type { AccountStore } from './account-store';
import { findFormula, type SavedFormula } from './formulas';
import { readCardGroups } from './read-records';
import { NO_BASE, type Draft } from './rows';
import { isErased, saveRecord } from './write-records';

/** How many drafts without an unsaved edit are kept, for tabs that may still show them. */
const KEPT_CLEAN_DRAFTS = 20;

/** A save came too late: the formula's client has been erased. */
export class ClientErasedError extends Error {
  override name = 'ClientErasedError';
}

export function newDraft(now: string): Draft {
  return {
    id: randomUuid(),
    revision: 0,
    uuid: randomUuid(),
    base: NO_BASE,
    createdDate: null,
    content: emptyFormula(),
    isFromScratch: true,
    stage: null,
    dirty: false,
    updatedAt: now,
  };
}

function showing(draft: Draft, formula: SavedFormula): Draft {
  const { uuid, base, createdDate } = formula;
  // Undoing a step from before would take back somebody else's edit.
  const work = { content: contentOf(formula), steps: undefined, proposed: undefined };
  return { ...draft, ...work, uuid, base, createdDate, isFromScratch: false };
}

const digestOf = (content: FormulaContent): string =>
  derivedUuid(essenceOf(content), derivedUuid.URL);

/** The draft with this work in it. It is dirty as long as its formula differs from the one it began with. */
export function holding(draft: Draft, work: Consultation): Draft {
  const { content, stage, pinnedIds, leftOutIds, proposed, steps } = work;
  const next = { ...draft, content, stage, pinnedIds, leftOutIds, proposed, steps };
  if (content === draft.content) return next;
  const cleanDigest = draft.dirty ? draft.cleanDigest : digestOf(draft.content);
  return { ...next, cleanDigest, dirty: digestOf(content) !== cleanDigest };
}

const isBasedOn = (draft: Draft, formula: SavedFormula): boolean =>
  JSON.stringify(formula.base) === JSON.stringify(draft.base);

/** Whether the formula has changed beneath an unsaved edit. */
export function isOvertaken(draft: Draft, saved: SavedFormula): boolean {
  // A merge of cards shows the same version under another client.
  if (!draft.dirty || isBasedOn(draft, saved)) return false;
  return draft.cleanDigest !== undefined && draft.cleanDigest !== digestOf(saved);
}

async function putRevision(store: AccountStore, draft: Draft): Promise<Draft> {
  const written = { ...draft, revision: draft.revision + 1 };
  await store.drafts.put(written);
  return written;
}

async function pruneCleanDrafts(store: AccountStore): Promise<void> {
  const newestFirst = store.drafts.orderBy('updatedAt').reverse();
  const clean = await newestFirst.filter((draft) => !draft.dirty).primaryKeys();
  await store.drafts.bulkDelete(clean.slice(KEPT_CLEAN_DRAFTS));
}

/** Starts to edit a saved formula. Resolves with undefined if the device does not hold it. */
export function draftFromFormula(
  store: AccountStore,
  uuid: string,
  now: string,
): Promise<Draft | undefined> {
  return store.write(async () => {
    const formula = await findFormula(store, uuid);
    await pruneCleanDrafts(store);
    return formula && putRevision(store, showing(newDraft(now), formula));
  });
}

/** A formula has one draft, so that a tablet neither hides an edit nor conflicts with itself. */
export function openFormula(
  store: AccountStore,
  uuid: string,
  now: string,
): Promise<Draft | undefined> {
  return store.write(async () => {
    if (!(await findFormula(store, uuid))) return undefined;
    const newestFirst = store.drafts.orderBy('updatedAt').reverse();
    const drafts = await newestFirst.filter((draft) => draft.uuid === uuid).toArray();
    const draft = drafts.find(({ dirty }) => dirty) ?? drafts[0];
    if (!draft) return draftFromFormula(store, uuid, now);
    // Whoever began it, the next edit starts from a formula of the salon.
    if (!draft.dirty) await store.drafts.update(draft.id, { isFromScratch: false, updatedAt: now });
    return resumeDraft(store, draft.id);
  });
}

/** Opens a draft again. One without an unsaved edit catches up with its formula. */
export function resumeDraft(store: AccountStore, id: string): Promise<Draft | undefined> {
  return store.write(async () => {
    const draft = await store.drafts.get(id);
    if (!draft || draft.dirty) return draft;
    const formula = await findFormula(store, draft.uuid);
    if (!formula || isBasedOn(draft, formula)) return draft;
    return putRevision(store, showing(draft, formula));
  });
}

/**
 * Syncing advances the stored draft's base and may point it at a copy, so those two fields come
 * from the store. If another tab wrote to the draft meanwhile, this edit becomes a draft of its own.
 */
async function reconcile(store: AccountStore, draft: Draft): Promise<Draft> {
  const stored = await store.drafts.get(draft.id);
  if (!stored) return draft;
  if (stored.revision !== draft.revision) return { ...draft, id: randomUuid() };
  return { ...draft, uuid: stored.uuid, base: stored.base };
}

/** A draft that was on screen when its client was erased is not stored again. */
export function writeDraft(store: AccountStore, draft: Draft): Promise<Draft> {
  return store.write(async () => {
    if (await isErased(store, draft.content.clientUuid)) return draft;
    return putRevision(store, await reconcile(store, draft));
  });
}

/** Saves the formula and queues it for the server, in one transaction. */
export async function saveDraft(
  store: AccountStore,
  draft: Draft,
  { asNew, newUuid = randomUuid(), now }: { asNew: boolean; newUuid?: string; now: string },
): Promise<Draft> {
  const written = await store.write(async () => {
    const current = await reconcile(store, draft);
    const { uuid, base, createdDate } = asNew ? { ...newDraft(now), uuid: newUuid } : current;
    const { content } = draft;
    const queued = await saveRecord(store, formulaType, { uuid, base, createdDate, content, now });
    if (!queued) return undefined;
    const saved = { ...queued, createdDate: createdDate ?? now, dirty: false, updatedAt: now };
    await pruneCleanDrafts(store);
    return putRevision(store, { ...current, ...saved });
  });
  if (!written) throw new ClientErasedError();
  return written;
}

/** The consultations that hold unsaved work, the latest first. */
export function listUnsavedDrafts(store: AccountStore): Promise<Draft[]> {
  return store.drafts
    .orderBy('updatedAt')
    .reverse()
    .filter((draft) => draft.dirty)
    .toArray();
}

/** Those for any card of one client. */
export async function listUnsavedDraftsOf(store: AccountStore, uuid: string): Promise<Draft[]> {
  const cards = (await readCardGroups(store))(uuid);
  return (await listUnsavedDrafts(store)).filter(({ content }) =>
    cards.some((card) => card === content.clientUuid),
  );
}

export function discardDraft(store: AccountStore, id: string): Promise<void> {
  return store.write(() => store.drafts.delete(id));
}
