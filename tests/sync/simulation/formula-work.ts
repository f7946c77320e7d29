import { clientType } from '@/core/records/client';
import { conflictType } from '@/core/records/conflict';
import { formulaType } from '@/core/records/formula';
import { markCopy } from '@/device/db/conflicts';
import type { DraftEditor } from '@/device/db/draft-editor';
import type { Draft } from '@/device/db/rows';
import type { Desk } from './desk';

// What a consultant does with formulas, through the functions that the screens call.

const editorOf = ({ app, store, now }: Desk, draft: Draft | undefined) =>
  draft && app.createDraftEditor(store, draft, now);

const openNew = (desk: Desk) => editorOf(desk, desk.app.newDraft(desk.now()));

async function open(desk: Desk, pick: number) {
  const formula = await desk.pick(formulaType, pick);
  if (!formula) return undefined;
  return editorOf(desk, await desk.app.draftFromFormula(desk.store, formula.uuid, desk.now()));
}

async function save(desk: Desk, editor: DraftEditor | undefined, { asNew = false } = {}) {
  if (!editor) return;
  editor.edit((content) => ({ ...content, washComment: desk.nextMark(asNew ? {} : content) }));
  try {
    const { uuid, content } = await editor.save({ asNew });
    await desk.noteVersion({ type: formulaType, uuid, content });
    desk.ledger.formulaSaves++;
  } catch (error) {
    if (!(error instanceof desk.app.ClientErasedError)) throw error;
    desk.tablet.editors.delete(desk.user.uid);
  }
}

async function saveFor(desk: Desk, client: number | null, editor: DraftEditor | undefined) {
  const chosen = client === null ? undefined : await desk.pick(clientType, client);
  editor?.edit((content) => ({ ...content, clientUuid: chosen?.uuid ?? null }));
  await save(desk, editor);
}

export const create = (desk: Desk, { client }: { client: number | null }) =>
  saveFor(desk, client, openNew(desk));

export const reassign = async (desk: Desk, step: { pick: number; client: number | null }) =>
  saveFor(desk, step.client, await open(desk, step.pick));

export const edit = async (desk: Desk, { pick }: { pick: number }) =>
  save(desk, (await open(desk, pick)) ?? openNew(desk));

/** Leaves a formula open in the wizard, with an edit that is not saved. */
export async function leaveOpen(desk: Desk, { pick }: { pick: number }) {
  const editor = await open(desk, pick);
  if (!editor) return;
  editor.edit((content) => ({ ...content, readyComment: 'half done' }));
  await editor.settled();
  desk.tablet.editors.set(desk.user.uid, editor);
}

/** Saves what is open. After a restart, the consultant continues a draft from the main page. */
export async function saveOpen(desk: Desk, options: { asNew: boolean }) {
  const { app, store, tablet, user } = desk;
  const [draft] = await app.listUnsavedDrafts(store);
  const editor =
    tablet.editors.get(user.uid) ??
    (draft && editorOf(desk, await app.resumeDraft(store, draft.id)));
  await save(desk, editor, options);
}

export async function remove(desk: Desk, { pick }: { pick: number }) {
  const formula = await desk.pick(formulaType, pick);
  if (!formula || !(await desk.app.deleteFormula(desk.store, formula, desk.now()))) return;
  desk.noteDeleted(formulaType, formula);
}

export async function keepBothSides({ app, store, now }: Desk) {
  if (!app.types.includes(conflictType)) return;
  for (const mark of await app.listRecords(store, conflictType)) {
    if (!mark.isSettled) await markCopy(store, { ...mark, isSettled: true }, now());
  }
}
