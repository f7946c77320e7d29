import { useCallback, useState, type ReactNode } from 'react';
import { createDraftEditor, type DraftEditor } from '@/device/db/draft-editor';
import { useAccount } from '@/hooks/account';
import { now } from '@/hooks/device';
import { useLanguage } from '@/hooks/use-language';
import { ErrorState } from '@/ui/error-state';
import { Spinner } from '@/ui/spinner';
import { openDraft } from './find-draft';
import { useAttempt } from './use-attempt';

interface DraftLoaderProps {
  id: string;
  children: (editor: DraftEditor) => ReactNode;
}

export function DraftLoader({ id, children }: DraftLoaderProps): ReactNode {
  const { t } = useLanguage();
  const { store } = useAccount();
  const [openedId, setOpenedId] = useState(id);
  const opening = useAttempt(
    useCallback(
      async () => createDraftEditor(store, await openDraft(store, openedId), now),
      [store, openedId],
    ),
  );

  // A draft that another tab wrote to takes a new id. That is no reason to open it again.
  const editedId = opening.status === 'done' ? opening.value.get().draft.id : undefined;
  if (id !== openedId && id !== editedId) setOpenedId(id);

  if (opening.status === 'failed') {
    return <ErrorState message={t('WIZARD_OPEN_FAILED')} onRetry={opening.retry} />;
  }
  return opening.status === 'done' ? children(opening.value) : <Spinner />;
}
