import { useEffect } from 'react';
import { resolveStage, STAGES, type Stage } from '@/domain/stages';
import type { DraftEditor } from '@/store/draft-editor';
import type { SavedFormula } from '@/store/formulas';
import type { Draft } from '@/store/rows';
import { useAddress, useChangeAddress } from './address';

function usualStage({ stage, createdDate }: Draft): Stage {
  return STAGES.find((known) => known === stage) ?? (createdDate ? 'FORMULA' : 'CONDITIONS');
}

/** The stage to show. It keeps the address true, so that a reload comes back to this very place. */
export function useStage(
  editor: DraftEditor,
  draft: Draft,
  saved: SavedFormula | undefined,
): Stage {
  const address = useAddress();
  const changeAddress = useChangeAddress();
  const stage = resolveStage(address.stage ?? usualStage(draft), draft.content);
  const id = saved?.id?.toString();
  const isTrue = address.draft === draft.id && address.stage === stage && address.id === id;

  useEffect(() => editor.rememberStage(stage), [editor, stage]);
  useEffect(() => {
    if (!isTrue) changeAddress({ draft: draft.id, stage, id }, { replace: true });
  }, [changeAddress, isTrue, draft.id, stage, id]);

  return stage;
}
