import { useEffect } from 'react';
import { resolveStage, STAGES, type Stage } from '@/core/domain/formula/stages';
import type { DraftEditor } from '@/device/db/draft-editor';
import type { SavedFormula } from '@/device/db/formulas';
import type { Draft } from '@/device/db/rows';
import { useAddress, useChangeAddress, type Address } from './address';

function usualStage({ stage, createdDate }: Draft): Stage {
  return STAGES.find((known) => known === stage) ?? (createdDate ? 'FORMULA' : 'CONDITIONS');
}

function useCorrection<Name extends keyof Address>(
  name: Name,
  value: Address[Name],
  address: Address,
): void {
  const changeAddress = useChangeAddress();
  const isWrong = address[name] !== value;
  useEffect(() => {
    if (isWrong) changeAddress({ [name]: value }, { replace: true });
  }, [changeAddress, isWrong, name, value]);
}

/** The stage to show. It keeps the URL in step, so that a reload returns to the same stage. */
export function useStage(
  editor: DraftEditor,
  draft: Draft,
  saved: SavedFormula | undefined,
): Stage {
  const address = useAddress();
  const stage = resolveStage(address.stage ?? usualStage(draft), draft.content);
  const id = saved?.id?.toString();
  // Only what is wrong is corrected. A number may arrive while the user navigates to another
  // stage, and writing this one along with it would undo the navigation.
  useCorrection('draft', draft.id, address);
  useCorrection('stage', stage, address);
  useCorrection('id', id, address);

  useEffect(() => editor.rememberStage(stage), [editor, stage]);

  return stage;
}
