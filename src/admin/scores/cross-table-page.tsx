import { Table2, Upload } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { getCrossTable, type CrossTable } from '@/core/contract/scores';
import { useLanguage } from '@/hooks/use-language';
import { ButtonLink } from '@/ui/button-link';
import { EmptyState } from '@/ui/empty-state';
import { Page } from '@/ui/page';
import { ScoreTableExports } from '../import/export-buttons';
import { Loaded } from '../kit/loaded';
import { useRead } from '../kit/use-endpoint';
import type { ScoreBook } from './score-book';
import { ScoreEditor } from './score-editor';

export function CrossTablePage(): ReactNode {
  const { t, locale } = useLanguage();
  const query = useRead(getCrossTable, { query: { locale }, keepPrevious: true });
  const readAgain = async (): Promise<CrossTable | undefined> => {
    const { data, isError } = await query.refetch();
    return isError ? undefined : data;
  };

  const book = useRef<ScoreBook>(null);
  const settle = async (): Promise<boolean> => book.current?.settle() ?? true;

  const actions = (
    <>
      <ScoreTableExports locale={locale} settle={settle} />
      <ButtonLink to="/admin/import" icon={Upload} variant="primary">
        {t('IMPORT_ACTION')}
      </ButtonLink>
    </>
  );
  return (
    <Page title={t('SCORES_TITLE')} width="full" actions={actions}>
      <Loaded query={query}>
        {(table) =>
          table.products.length > 0 && table.indicators.length > 0 ? (
            <ScoreEditor ref={book} table={table} readAgain={readAgain} />
          ) : (
            <EmptyState
              icon={Table2}
              title={t('SCORES_EMPTY_TITLE')}
              description={t('SCORES_EMPTY_TEXT')}
            />
          )
        }
      </Loaded>
    </Page>
  );
}
