import { useState } from 'react';
import { useUrlState } from '../kit/use-url-state';
import type { EntryValues } from './entry-values';

export interface EditorTarget {
  mode: 'new' | 'edit' | 'clone';
  /** The entry to edit or to clone. */
  id: number;
}

/** What the address asks an editor to open. */
export function useEditorTarget(): EditorTarget {
  const [{ id, isClone }] = useUrlState({ id: 'new', isClone: 'false' });
  if (id === 'new') return { mode: 'new', id: 0 };
  return { mode: isClone === 'true' ? 'clone' : 'edit', id: Number(id) };
}

export const copiedId = ({ mode, id }: EditorTarget): number | null =>
  mode === 'clone' ? id : null;

/** The values that an editor opened with, whatever is read later. A clone has no id. */
export function useOpenedValues<Values extends EntryValues>(
  { mode }: EditorTarget,
  values: Values,
): Values {
  const [opened] = useState(mode === 'clone' ? { ...values, id: null, version: 0 } : values);
  return opened;
}
