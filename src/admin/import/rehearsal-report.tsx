import type { ReactNode } from 'react';
import type { Rehearsal } from '@/core/contract/catalogue-files';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { PagedTable } from './paged-table';

/** What the import would do to the proposals of made-up consultations. */
export function RehearsalReport({ rehearsal }: { rehearsal: Rehearsal | undefined }): ReactNode {
  const { t, format } = useLanguage();
  if (!rehearsal?.consultations) return null;
  const { examples, ...counts } = rehearsal;
  return (
    <>
      <Alert
        tone={counts.lostCream > 0 ? 'warning' : 'info'}
        title={t('REHEARSAL_CHANGED', counts)}
      >
        {t('REHEARSAL_WITHOUT', counts)}
      </Alert>
      <PagedTable
        title={t('REHEARSAL_EXAMPLES')}
        rows={examples}
        columns={[
          { header: t('REHEARSAL_CONDITIONS'), cell: ({ conditions }) => format.list(conditions) },
          { header: t('TERM_CAUTION'), cell: ({ cautions }) => format.list(cautions) },
          { header: t('IMPORT_REGION'), cell: ({ region }) => region },
          {
            header: t('IMPORT_BEFORE'),
            cell: ({ hadCream }) => t(hadCream ? 'REHEARSAL_HAD_CREAM' : 'REHEARSAL_HAD_NONE'),
          },
        ]}
      />
    </>
  );
}
