import { createDraftEditor, type DraftEditor } from '@/device/db/draft-editor';
import {
  ClientErasedError,
  draftFromFormula,
  listUnsavedDrafts,
  newDraft,
  resumeDraft,
} from '@/device/db/drafts';
import { deleteFormula, listFormulas } from '@/device/db/formulas';
import type { Draft } from '@/device/db/rows';
import { clientWork } from './client-work';
import { marksOf } from './ledger';
import type { World } from './world';

/** What one user does at one tablet, through the functions that the screens call. */
export async function consultantAt(world: World, where: { tablet: number; user: number }) {
  const { ledger } = world;
  const tablet = world.tablets[where.tablet];
  const user = world.users[where.user];
  await tablet.ensureLogin(user, { renew: false });
  const store = tablet.storeOf(user);
  const editorOf = (draft: Draft | undefined) =>
    draft && createDraftEditor(store, draft, tablet.now);

  async function owe(mark: string, clientUuid: string | null) {
    ledger.owed.add(mark);
    ledger.tieToClient(clientUuid, [mark]);
    ledger.madeFor.set(mark, await store.state.get('salon'));
  }
  const { pickClient, mix, ...withClients } = clientWork({ store, ledger, now: tablet.now, owe });

  /** In the order of their comments, since uuids and times differ from run to run. */
  async function pickFormula(pick: number) {
    const formulas = await listFormulas(store);
    formulas.sort((one, other) => one.washComment.localeCompare(other.washComment));
    return formulas.at(pick % formulas.length);
  }

  async function open(pick: number) {
    const formula = await pickFormula(pick);
    return formula && editorOf(await draftFromFormula(store, formula.uuid, tablet.now()));
  }

  async function save(editor: DraftEditor | undefined, { asNew = false } = {}) {
    if (!editor) return;
    const mark = `u${where.user}.${ledger.newNumber()}`;
    editor.edit((content) => {
      const earlier = asNew ? [] : marksOf(content);
      return { ...content, washComment: [...earlier, mark].join(' ') };
    });
    try {
      const { content } = await editor.save({ asNew });
      await owe(mark, content.clientUuid);
      ledger.tieToClient(content.clientUuid, marksOf(content));
      ledger.saves++;
    } catch (error) {
      if (!(error instanceof ClientErasedError)) throw error;
      tablet.editors.delete(user.uid);
    }
  }

  async function saveFor(client: number | null, editor: DraftEditor | undefined) {
    const clientUuid = client === null ? null : ((await pickClient(client))?.uuid ?? null);
    editor?.edit((content) => ({ ...content, clientUuid }));
    await save(editor);
  }

  return {
    ...withClients,
    create: (client: number | null) => saveFor(client, editorOf(newDraft(tablet.now()))),
    reassign: async (pick: number, client: number | null) => saveFor(client, await open(pick)),
    edit: async (pick: number) => save((await open(pick)) ?? editorOf(newDraft(tablet.now()))),

    async mix(pick: number) {
      const formula = await pickFormula(pick);
      if (formula) await mix(formula);
    },

    /** Leaves a formula open in the wizard, with an edit that is not saved. */
    async leaveOpen(pick: number) {
      const editor = await open(pick);
      if (!editor) return;
      editor.edit((content) => ({ ...content, readyComment: 'half done' }));
      await editor.settled();
      tablet.editors.set(user.uid, editor);
    },

    /** Saves what is open. After a restart, she continues a draft from the main page. */
    async saveOpen(options: { asNew: boolean }) {
      const [draft] = await listUnsavedDrafts(store);
      const editor =
        tablet.editors.get(user.uid) ?? (draft && editorOf(await resumeDraft(store, draft.id)));
      await save(editor, options);
    },

    async delete(pick: number) {
      const formula = await pickFormula(pick);
      if (!formula || !(await deleteFormula(store, formula, tablet.now()))) return;
      const marks = marksOf(formula);
      for (const mark of marks) ledger.owed.delete(mark);
      ledger.removed.add(marks.at(-1) ?? '');
    },
  };
}
