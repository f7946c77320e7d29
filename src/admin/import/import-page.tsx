import { Flex, Grid, chakra } from '@chakra-ui/react';
import { FileSearch } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useLanguage } from '@/hooks/use-language';
import { Card } from '@/ui/card';
import { EmptyState } from '@/ui/empty-state';
import { Page } from '@/ui/page';
import { SegmentedControl } from '@/ui/segmented-control';
import { ScoreTableExports, WorkbookExport } from './export-buttons';
import { FilePicker } from './file-picker';
import { ImportFields } from './import-fields';
import { ImportReview } from './import-review';
import { LastImport } from './last-import';
import { ListColumns } from './list-columns';
import type { ChosenFile, ImportOptions } from './use-import';

const SUBJECTS = {
  scores: {
    help: 'IMPORT_SCORES_HELP',
    accept: '.csv,.tsv,.txt,.xlsx',
    Exports: ScoreTableExports,
    Review: ListColumns,
  },
  workbook: {
    help: 'IMPORT_WORKBOOK_HELP',
    accept: '.xlsx',
    Exports: WorkbookExport,
    Review: ImportReview,
  },
} as const;

export function ImportPage(): ReactNode {
  const { t, locale } = useLanguage();
  const [file, setFile] = useState<ChosenFile>();
  const [options, setOptions] = useState<ImportOptions>({
    subject: 'scores',
    locale,
    create: true,
    kind: undefined,
  });
  const change = (changed: Partial<ImportOptions>): void => setOptions({ ...options, ...changed });
  const { help, accept, Exports, Review } = SUBJECTS[options.subject];

  return (
    <Page title={t('IMPORT_TITLE')} lead={t('IMPORT_LEAD')}>
      <Grid templateColumns={{ lg: '23rem minmax(0, 1fr)' }} gap="6" alignItems="start">
        <Card display="flex" flexDirection="column" gap="4">
          <SegmentedControl
            label={t('IMPORT_SUBJECT')}
            options={[
              { value: 'scores', label: t('IMPORT_SUBJECT_SCORES') },
              { value: 'workbook', label: t('IMPORT_SUBJECT_WORKBOOK') },
            ]}
            value={options.subject}
            onChange={(subject) => change({ subject })}
          />
          <chakra.p color="fg.muted">{t(help)}</chakra.p>
          <Flex wrap="wrap" gap="2">
            <Exports locale={options.locale} />
          </Flex>
          <ImportFields options={options} onChange={change} />
          <FilePicker accept={accept} file={file} onChange={setFile} />
          <LastImport onUndone={() => setFile(undefined)} />
        </Card>
        <Flex as="section" aria-label={t('IMPORT_PREVIEW')} direction="column" gap="5" minW={0}>
          <chakra.h2 srOnly>{t('IMPORT_PREVIEW')}</chakra.h2>
          {file ? (
            <Review
              key={JSON.stringify([file.id, options.subject === 'scores' || options])}
              file={file}
              options={options}
            />
          ) : (
            <EmptyState
              icon={FileSearch}
              title={t('IMPORT_PREVIEW')}
              description={t('IMPORT_PREVIEW_EMPTY')}
            />
          )}
        </Flex>
      </Grid>
    </Page>
  );
}
