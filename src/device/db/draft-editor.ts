import type { FormulaContent, PdfOptions } from '@/core/domain/formula/formula';
import { observable, type Observable } from '@/core/observable';
import type { AccountStore } from './account-store';
import { ClientErasedError, saveDraft, writeDraft } from './drafts';
import type { Draft } from './rows';

export interface EditorState {
  draft: Draft;
  /** The last write failed, so the latest edits exist only on screen. */
  storageFailed: boolean;
}

export interface SaveOptions {
  asNew?: boolean;
  /** The new formula's uuid, if a preview has already shown its reference. */
  newUuid?: string;
  /** Saved with the formula. Without them, it keeps those that it has. */
  pdfOptions?: PdfOptions | null;
}

/** A draft on screen. Edits show at once, and reach the store in order. */
export interface DraftEditor extends Observable<EditorState> {
  edit: (change: (content: FormulaContent) => FormulaContent) => void;
  rememberStage: (stage: string) => void;
  /** Resolves with the saved draft after the commit, and rejects if the device could not store it. */
  save: (options?: SaveOptions) => Promise<Draft>;
  /** Resolves once the edits so far have been written, or have failed to be. */
  settled: () => Promise<unknown>;
  /** Takes over what syncing changed in the stored draft. */
  follow: (stored: Draft) => void;
}

export function createDraftEditor(
  store: AccountStore,
  opened: Draft,
  now: () => string,
): DraftEditor {
  const state = observable<EditorState>({ draft: opened, storageFailed: false });
  const current = (): Draft => state.get().draft;
  const update = (fields: Partial<Draft>): void =>
    state.set({ ...state.get(), draft: { ...current(), ...fields } });

  let queue: Promise<unknown> = Promise.resolve();
  let isWriteQueued = false;

  function inTurn(write: (draft: Draft) => Promise<Draft>): Promise<Draft> {
    const turn = queue.then(async () => {
      const before = current();
      const written = await write(before);
      // The user may have gone on editing while the write ran.
      const { content, stage } = current();
      const unsaved = content !== before.content && { content, dirty: true };
      state.set({ draft: { ...written, stage, ...unsaved }, storageFailed: false });
      return written;
    });
    queue = turn.catch((error: unknown) =>
      state.set({ ...state.get(), storageFailed: !(error instanceof ClientErasedError) }),
    );
    return turn;
  }

  function keep(): void {
    if (isWriteQueued) return;
    isWriteQueued = true;
    void inTurn((draft) => {
      isWriteQueued = false;
      return writeDraft(store, draft);
    });
  }

  return {
    get: state.get,
    subscribe: state.subscribe,
    edit(change) {
      const content = change(current().content);
      if (content === current().content) return;
      update({ content, dirty: true, updatedAt: now() });
      keep();
    },
    rememberStage(stage) {
      if (stage === current().stage) return;
      update({ stage });
      if (current().dirty) keep();
    },
    save: ({ asNew = false, newUuid, pdfOptions } = {}) =>
      inTurn((draft) => {
        // Without an edit, a save would only bring back what another tablet has since changed.
        if (!asNew && !draft.dirty && draft.createdDate !== null) return Promise.resolve(draft);
        const content = { ...draft.content, pdfOptions: pdfOptions ?? draft.content.pdfOptions };
        return saveDraft(store, { ...draft, content }, { asNew, newUuid, now: now() });
      }),
    settled: () => queue,
    follow({ id, revision, uuid, base }) {
      const draft = current();
      const isSameRevision = id === draft.id && revision === draft.revision;
      const hasMoved = uuid !== draft.uuid || base.parentKey !== draft.base.parentKey;
      if (isSameRevision && hasMoved) update({ uuid, base });
    },
  };
}
