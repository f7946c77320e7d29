import { Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { faultOfError, isRefusal } from '@/device/api/errors';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';
import type { ScoreBook } from './score-book';

interface SaveFailureProps {
  error: unknown;
  book: ScoreBook;
  /** Loads the server's scores into the `ScoreBook`. False where that failed. */
  reload: () => Promise<boolean>;
}

export function SaveFailure({ error, book, reload }: SaveFailureProps): ReactNode {
  const { t, describeFault } = useLanguage();
  const isStale = isRefusal(error, 'STALE');
  const afterReload = (action: () => void) => (): void =>
    void reload().then((isLoaded) => isLoaded && action());

  const discard = (): void => {
    book.discard();
    void reload();
  };

  const actions = (
    <Flex gap="2">
      <Button onClick={isStale ? afterReload(book.overwrite) : book.retry}>
        {t(isStale ? 'SCORES_KEEP_MINE' : 'ACTION_RETRY')}
      </Button>
      <Button onClick={discard}>{t('ADMIN_UNSAVED_DISCARD')}</Button>
    </Flex>
  );
  return (
    <Alert tone="danger" title={t('SCORES_NOT_SAVED')} action={actions}>
      {describeFault(faultOfError(error))}
    </Alert>
  );
}
