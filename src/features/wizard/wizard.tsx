import { useDeferredValue, useMemo, type ReactNode } from 'react';
import type { DraftEditor } from '@/device/db/draft-editor';
import { ClientErased } from './client/client-erased';
import { useFormulaClient } from './client/use-formula-client';
import { useDraft } from './draft/use-draft';
import { useStage } from './draft/use-stage';
import { useBackClosesDialog } from './frame/use-back-closes-dialog';
import { WizardScreen } from './wizard-screen';

/**
 * A tap's own frame redraws only the control that was tapped, through `useLatest`. The rest of the
 * screen follows a frame later, so a handler must read the formula with `latest`, not from props.
 */
export function Wizard({ editor }: { editor: DraftEditor }): ReactNode {
  const { draft, saved, storageFailed } = useDraft(editor);
  const stage = useStage(editor, draft, saved);
  useBackClosesDialog();
  const { content } = draft;
  const { client, status: clientStatus } = useFormulaClient(content.clientUuid);
  const before = useDeferredValue(useMemo(() => ({ stage, content }), [stage, content]));
  if (clientStatus === 'erased') return <ClientErased />;

  const isSameScreen = before.stage === stage && before.content.clientUuid === content.clientUuid;
  const trailing = isSameScreen ? before.content : content;
  // The summary is typed into and saved, so it never lags.
  const isSummary = stage === 'FORMULA';
  return (
    <WizardScreen
      {...{ editor, stage, trailing, client, clientStatus, saved, storageFailed }}
      formula={isSummary ? content : trailing}
      draft={isSummary ? draft : undefined}
    />
  );
}
