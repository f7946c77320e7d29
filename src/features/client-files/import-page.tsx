import { UsersRound } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { MAX_ROWS, UnreadableFile } from '@/core/spreadsheet/grid';
import {
  readSpreadsheet,
  type Dialect,
  type Spreadsheet,
} from '@/core/spreadsheet/read-spreadsheet';
import { useHasSynced } from '@/hooks/has-synced';
import { useBusy } from '@/hooks/use-busy';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { ButtonLink } from '@/ui/button-link';
import { SheetChoices } from '@/ui/column-mapping';
import { EmptyState } from '@/ui/empty-state';
import { FileZone } from '@/ui/file-zone';
import { Page } from '@/ui/page';
import { Spinner } from '@/ui/spinner';
import { SheetImport } from './sheet-import';

const MAX_MEGABYTES = 10;

interface Chosen {
  /** Tells each reading from the last, whose answers no longer hold. */
  id: number;
  file: File;
  book?: Spreadsheet;
  sheet?: string;
  problem?: string;
}

export function ImportPage(): ReactNode {
  const { t, locale, describeFault } = useLanguage();
  const hasSynced = useHasSynced();
  const [isReading, whileReading] = useBusy();
  const [chosen, setChosen] = useState<Chosen>();
  const [added, setAdded] = useState<number>();

  async function outcomeOf(file: File, dialect?: Dialect): Promise<Partial<Chosen>> {
    if (file.size > MAX_MEGABYTES * 2 ** 20)
      return { problem: t('ERROR_TOO_LARGE', { param: MAX_MEGABYTES }) };
    try {
      const bytes = new Uint8Array(await file.arrayBuffer());
      const book = await readSpreadsheet(bytes, { locale, ...dialect });
      return book.sheets.length > 0 ? { book } : { problem: t('CLIENT_IMPORT_EMPTY') };
    } catch (error) {
      const isKnown = error instanceof UnreadableFile;
      return { problem: isKnown ? describeFault(error.fault) : t('IMPORT_UNREADABLE') };
    }
  }

  async function read(file: File, dialect?: Dialect): Promise<void> {
    const outcome = await whileReading(() => outcomeOf(file, dialect));
    setChosen((last) => ({ ...outcome, file, id: (last?.id ?? 0) + 1 }));
  }

  function content(): ReactNode {
    if (hasSynced === undefined) return <Spinner />;
    if (!hasSynced) return <Alert>{t('CLIENT_IMPORT_SYNC_FIRST')}</Alert>;
    if (added !== undefined) {
      return (
        <output>
          <EmptyState
            icon={UsersRound}
            title={t('CLIENT_IMPORT_DONE', { count: added })}
            description={t('CLIENT_IMPORT_DONE_HINT')}
            action={
              <ButtonLink to="/clients" activeOptions={{ exact: true }} variant="primary">
                {t('CLIENTS_ALL')}
              </ButtonLink>
            }
          />
        </output>
      );
    }
    const sheets = chosen?.book?.sheets ?? [];
    const grid = sheets.find(({ name }) => name === chosen?.sheet) ?? sheets[0];
    return (
      <>
        <FileZone
          label={t('CLIENT_IMPORT_CHOOSE')}
          hint={t('CLIENT_IMPORT_LIMITS', { megabytes: MAX_MEGABYTES, rows: MAX_ROWS })}
          accept=".csv,.tsv,.txt,.xlsx"
          fileName={chosen?.file.name}
          onChoose={(file) => void read(file)}
        />
        {isReading && <Spinner />}
        {chosen?.problem && <Alert tone="danger">{chosen.problem}</Alert>}
        {chosen && grid && (
          <>
            <SheetChoices
              sheetNames={sheets.flatMap(({ name }) => name ?? [])}
              sheet={grid.name}
              onSheet={(sheet) => setChosen({ ...chosen, sheet, id: chosen.id + 1 })}
              dialect={chosen.book?.dialect}
              onDialect={(dialect) => void read(chosen.file, dialect)}
            />
            <SheetImport key={chosen.id} grid={grid} onDone={setAdded} />
          </>
        )}
      </>
    );
  }

  return (
    <Page title={t('CLIENT_IMPORT')} lead={t('CLIENT_IMPORT_LEAD')} width="prose">
      {content()}
    </Page>
  );
}
