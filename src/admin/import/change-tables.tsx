import { chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { ImportChange, ImportReport, ShownValues } from '@/core/contract/catalogue-files';
import { useLanguage } from '@/hooks/use-language';
import { fieldName, fieldValue } from './field-names';
import { PagedTable } from './paged-table';

function Values({ values = [] }: { values: ShownValues | undefined }): ReactNode {
  const language = useLanguage();
  return values.map(({ column, value }) => (
    <p key={column}>
      <chakra.span color="fg.muted">{fieldName(column, language)}:</chakra.span>{' '}
      {fieldValue(column, value, language)}
    </p>
  ));
}

const TABLE_KEYS = {
  product: 'IMPORT_PRODUCT',
  indicator: 'IMPORT_INDICATOR',
  caution: 'TERM_CAUTION',
  substance: 'TERM_SUBSTANCE',
} as const;

const OFFER_KEYS = {
  available: ['IMPORT_OFFER_WITHDRAWN', 'IMPORT_OFFER_ADDED'],
  disallowed: ['IMPORT_BAN_LIFTED', 'IMPORT_BAN_ADDED'],
} as const;

export function ChangeTables({ report }: { report: ImportReport }): ReactNode {
  const language = useLanguage();
  const { t, format } = language;
  const ofType = <Type extends ImportChange['type']>(type: Type) =>
    report.changes.filter(
      (change): change is ImportChange & { type: Type } => change.type === type,
    );

  return (
    <>
      <PagedTable
        title={t('IMPORT_NEW_ENTRIES')}
        rows={ofType('created')}
        total={report.createdProducts + report.createdIndicators + report.createdTerms}
        columns={[
          { header: t('IMPORT_NAME'), cell: ({ name }) => name },
          {
            header: t('SCORES_KIND'),
            cell: ({ kind, table }) => t(kind ? `KIND_${kind}` : TABLE_KEYS[table]),
            width: '20%',
          },
          {
            header: t('IMPORT_VALUES'),
            cell: ({ values }) => <Values values={values} />,
            width: '50%',
          },
        ]}
      />
      <PagedTable
        title={t('IMPORT_INHERITED')}
        rows={report.inherited}
        columns={[
          { header: t('IMPORT_NAME'), cell: ({ name }) => name, width: '22%' },
          { header: t('IMPORT_VALUES'), cell: ({ values }) => <Values values={values} /> },
        ]}
      />
      <PagedTable
        title={t('IMPORT_CHANGED_FIELDS')}
        rows={ofType('edited')}
        total={report.changedFields}
        columns={[
          { header: t('IMPORT_NAME'), cell: ({ name }) => name, width: '22%' },
          {
            header: t('IMPORT_DETAIL'),
            cell: ({ column }) => fieldName(column, language),
            width: '26%',
          },
          {
            header: t('IMPORT_BEFORE'),
            cell: ({ column, from }) => fieldValue(column, from, language),
            width: '26%',
          },
          { header: t('IMPORT_AFTER'), cell: ({ column, to }) => fieldValue(column, to, language) },
        ]}
      />
      <PagedTable
        title={t('IMPORT_CHANGED_SCORES')}
        rows={ofType('score')}
        total={report.changedScores}
        columns={[
          { header: t('IMPORT_PRODUCT'), cell: ({ product }) => product },
          { header: t('IMPORT_INDICATOR'), cell: ({ indicator }) => indicator },
          { header: t('IMPORT_BEFORE'), cell: ({ from }) => format.signed(from), width: '7rem' },
          {
            header: t('IMPORT_AFTER'),
            cell: ({ to }) => <b>{format.signed(to)}</b>,
            width: '7rem',
          },
        ]}
      />
      <PagedTable
        title={t('IMPORT_CHANGED_OFFERS')}
        rows={ofType('offer')}
        total={report.changedOffers}
        columns={[
          { header: t('IMPORT_PRODUCT'), cell: ({ product }) => product },
          { header: t('IMPORT_REGION'), cell: ({ region }) => region },
          { header: t('IMPORT_AFTER'), cell: ({ list, to }) => t(OFFER_KEYS[list][to ? 1 : 0]) },
        ]}
      />
    </>
  );
}
