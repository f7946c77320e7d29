import { useEffect, useState, useSyncExternalStore } from 'react';
import type { DraftEditor, EditorState } from '@/device/db/draft-editor';
import { findFormula, type SavedFormula } from '@/device/db/formulas';
import { useAccount } from '@/hooks/account';
import { follow } from '@/hooks/follow';

interface DraftState extends EditorState {
  /** The formula that the draft was last saved as, or opened from. */
  saved: SavedFormula | undefined;
}

/** The editor's state, kept in step with what syncing does to the draft and to its formula. */
export function useDraft(editor: DraftEditor): DraftState {
  const { store } = useAccount();
  const state = useSyncExternalStore(editor.subscribe, editor.get);
  const { id, uuid, dirty } = state.draft;
  const [saved, setSaved] = useState<SavedFormula>();

  // Not useLiveQuery: it throws when storage fails, which would take the draft off the screen.
  useEffect(() => {
    const stopDraft = follow(
      () => store.drafts.get(id),
      (stored) => stored && editor.follow(stored),
    );
    const stopFormula = follow(() => findFormula(store, uuid), setSaved);
    return () => {
      stopDraft();
      stopFormula();
    };
  }, [store, editor, id, uuid]);

  useEffect(() => {
    if (saved && !dirty) editor.catchUp();
  }, [editor, saved, dirty]);

  return { ...state, saved: saved?.uuid === uuid ? saved : undefined };
}
