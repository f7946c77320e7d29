import { Flex, chakra } from '@chakra-ui/react';
import { Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { getLastImport, undoLastImport } from '@/core/contract/product-lists';
import { useLanguage } from '@/hooks/use-language';
import { Button } from '@/ui/button';
import { Confirmation } from '../kit/confirmation';
import { useRead, useWrite } from '../kit/use-endpoint';
import { FILE_DEADLINE_MS as deadlineMs } from './use-import';

export function LastImport({ onUndone }: { onUndone: () => void }): ReactNode {
  const { t, format } = useLanguage();
  const { data, refetch } = useRead(getLastImport);
  const undo = useWrite(undoLastImport, { refetch: false });
  /** The import that the dialog names, whichever is the last by the time it is confirmed. */
  const [asked, setAsked] = useState<number>();
  const last = data?.lastImport;
  if (!last) return null;
  const close = (): void => {
    setAsked(undefined);
    void refetch();
  };
  return (
    <Flex direction="column" align="start" gap="2" pt="4" borderTopWidth="1px">
      <chakra.p color="fg.muted" overflowWrap="anywhere">
        {t('IMPORT_LAST', { time: format.dateTime(last.createdAt), user: last.username })}{' '}
        {!last.canUndo && t('IMPORT_UNDO_CHANGED')}
      </chakra.p>
      {last.canUndo && (
        <Button icon={Undo2} onClick={() => setAsked(last.id)}>
          {t('IMPORT_UNDO')}
        </Button>
      )}
      {asked !== undefined && (
        <Confirmation
          title={t('IMPORT_UNDO')}
          confirmLabel={t('SCORES_UNDO')}
          action={() => undo.mutateAsync({ query: { id: asked }, deadlineMs }).then(onUndone)}
          doneMessage={t('IMPORT_UNDONE')}
          onClose={close}
        >
          {t('IMPORT_UNDO_TEXT')}
        </Confirmation>
      )}
    </Flex>
  );
}
