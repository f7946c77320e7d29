import { chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { TextImport } from '@/core/contract/translation-files';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { Badge } from '@/ui/badge';
import { PagedTable } from '../import/paged-table';

const Key = chakra('code', { base: { display: 'block', fontFamily: 'mono', fontSize: '0.75rem' } });
const Prose = chakra('p', { base: { whiteSpace: 'pre-wrap' } });

const WARNINGS = {
  source: 'TEXT_IMPORT_NEW_SOURCE',
  translation: 'TEXT_IMPORT_OVERWRITES',
} as const;

export function ImportPreview({ changes, refused, confirmed, unchanged }: TextImport): ReactNode {
  const { t, describeFault } = useLanguage();
  const warnedFirst = changes.toSorted(
    (one, other) => Number(!one.changedSince) - Number(!other.changedSince),
  );
  const counts = { changed: changes.length, confirmed, unchanged, refused: refused.length };
  return (
    <>
      <Alert tone={refused.length > 0 ? 'warning' : 'info'}>
        {t('TEXT_IMPORT_SUMMARY', counts)}
      </Alert>
      <PagedTable
        title={t('TEXT_IMPORT_REFUSED')}
        rows={refused}
        columns={[
          { header: t('TRANSLATION_KEY'), width: '25%', cell: ({ key }) => <Key>{key}</Key> },
          { header: t('ADMIN_DETAILS'), cell: ({ fault }) => describeFault(fault) },
        ]}
      />
      <PagedTable
        title={t('TEXT_IMPORT_CHANGES')}
        rows={warnedFirst}
        columns={[
          {
            header: t('TRANSLATION_KEY'),
            width: '25%',
            cell: ({ key, changedSince }) => (
              <>
                <Key>{key}</Key>
                {changedSince && <Badge tone="warning">{t(WARNINGS[changedSince])}</Badge>}
              </>
            ),
          },
          {
            header: t('TEXT_IMPORT_BEFORE'),
            width: '37%',
            cell: ({ from }) => <Prose dir="auto">{from}</Prose>,
          },
          { header: t('TEXT_IMPORT_AFTER'), cell: ({ to }) => <Prose dir="auto">{to}</Prose> },
        ]}
      />
    </>
  );
}
