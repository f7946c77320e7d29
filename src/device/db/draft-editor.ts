import {
  afterStep,
  withEdit,
  type Consultation,
  type Direction,
  type StepNote,
} from '@/core/domain/formula/consultation';
import type { FormulaContent, PdfOptions } from '@/core/domain/formula/formula';
import { observable, type Observable } from '@/core/observable';
import type { AccountStore } from './account-store';
import { ClientErasedError, holding, resumeDraft, saveDraft, writeDraft } from './drafts';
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
  edit: (change: (content: FormulaContent) => FormulaContent, note?: StepNote) => void;
  step: (direction: Direction) => void;
  pin: (pinnedIds: number[]) => void;
  rememberStage: (stage: string) => void;
  /** Resolves with the saved draft after the commit, and rejects if the device could not store it. */
  save: (options?: SaveOptions) => Promise<Draft>;
  /** Resolves once the edits so far have been written, or have failed to be. */
  settled: () => Promise<unknown>;
  /** Takes over what syncing changed in the stored draft. */
  follow: (stored: Draft) => void;
  /** Shows what its formula has become elsewhere, unless it holds an edit. */
  catchUp: () => void;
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
      const work = current();
      const content = work.content === before.content ? written.content : work.content;
      state.set({ draft: holding(written, { ...work, content }), storageFailed: false });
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

  function hold(work: Consultation): void {
    update({ ...holding(current(), work), updatedAt: now() });
    keep();
  }

  async function catchUp(): Promise<void> {
    const before = current();
    if (before.dirty || isWriteQueued || state.get().storageFailed) return;
    const fresh = await resumeDraft(store, before.id);
    // An edit made meanwhile rests on the old version, and its write will keep that base.
    if (!fresh || fresh.revision === before.revision || current().content !== before.content)
      return;
    state.set({ ...state.get(), draft: { ...fresh, stage: current().stage } });
  }

  return {
    get: state.get,
    subscribe: state.subscribe,
    edit(change, note) {
      const content = change(current().content);
      if (content !== current().content) hold(withEdit(current(), content, note));
    },
    step: (direction) => hold(afterStep(current(), direction)),
    pin: (pinnedIds) => hold({ ...current(), pinnedIds }),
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
    catchUp() {
      // If the store fails, the draft stays as it is.
      queue = queue.then(catchUp).catch(() => undefined);
    },
    follow({ id, revision, uuid, base }) {
      const draft = current();
      const isSameRevision = id === draft.id && revision === draft.revision;
      const hasMoved = uuid !== draft.uuid || base.parentKey !== draft.base.parentKey;
      if (isSameRevision && hasMoved) update({ uuid, base });
    },
  };
}
