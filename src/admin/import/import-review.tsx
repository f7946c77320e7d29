import { Flex } from '@chakra-ui/react';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ImportReport } from '@/core/contract/catalogue-files';
import { faultOfError, isRefusal } from '@/device/api/errors';
import { useLanguage, type Language } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';
import { ButtonLink } from '@/ui/button-link';
import { Loaded } from '../kit/loaded';
import { ChangeTables } from './change-tables';
import { FaultTable } from './fault-table';
import { useImport, type ChosenFile, type ImportOptions } from './use-import';

function summaryOf(report: ImportReport, { t, format }: Language): string {
  const counts = [
    ['IMPORT_COUNT_PRODUCTS', report.createdProducts],
    ['IMPORT_COUNT_INDICATORS', report.createdIndicators],
    ['IMPORT_COUNT_TERMS', report.createdTerms],
    ['IMPORT_COUNT_FIELDS', report.changedFields],
    ['IMPORT_COUNT_SCORES', report.changedScores],
    ['IMPORT_COUNT_OFFERS', report.changedOffers],
  ] as const;
  return format.list(counts.flatMap(([key, count]) => (count > 0 ? t(key, { count }) : [])));
}

function Applied({ report }: { report: ImportReport }): ReactNode {
  const language = useLanguage();
  const { t } = language;
  return (
    <>
      <Alert tone="success" title={t('IMPORT_DONE')}>
        {summaryOf(report, language)}
      </Alert>
      {report.createdProducts > 0 && report.changedOffers === 0 && (
        <Alert>{t('IMPORT_OFFER_NEXT')}</Alert>
      )}
      <Flex gap="2">
        <ButtonLink to="/admin/evaluations">{t('SCORES_TITLE')}</ButtonLink>
        <ButtonLink to="/local-admin/available-products">{t('IMPORT_OPEN_OFFER')}</ButtonLink>
      </Flex>
    </>
  );
}

/** What a file would change, or what is wrong with it, and then what it has changed. */
export function ImportReview(props: { file: ChosenFile; options: ImportOptions }): ReactNode {
  const language = useLanguage();
  const { t, describeFault } = language;
  const { preview, apply, applying } = useImport(props.file, props.options);
  if (applying.data) return <Applied report={applying.data} />;

  const refusal = [preview.error, applying.error].find((error) => isRefusal(error, 'INVALID'));
  if (refusal) {
    return (
      <>
        <Alert tone="danger" title={t('IMPORT_REFUSED_TITLE')}>
          {t('IMPORT_REFUSED_TEXT')}
        </Alert>
        <FaultTable title={t('IMPORT_FAULTS')} faults={refusal.body.errorDataList} />
      </>
    );
  }

  const applyButton = (
    <Button variant="primary" icon={Check} busy={applying.isPending} onClick={apply}>
      {t('IMPORT_APPLY')}
    </Button>
  );
  return (
    <Loaded query={preview}>
      {(report) => (
        <>
          <div aria-live="polite">
            {report.changes.length === 0 ? (
              <Alert>{t('IMPORT_NO_CHANGES')}</Alert>
            ) : (
              <Alert title={summaryOf(report, language)} action={applyButton}>
                {t('IMPORT_NOT_YET')}
              </Alert>
            )}
          </div>
          {applying.error && (
            <Alert tone="danger">{describeFault(faultOfError(applying.error))}</Alert>
          )}
          <FaultTable title={t('IMPORT_NOTES')} faults={report.notes} />
          <ChangeTables report={report} />
        </>
      )}
    </Loaded>
  );
}
