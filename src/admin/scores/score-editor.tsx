import { Flex, chakra } from '@chakra-ui/react';
import { SearchX } from 'lucide-react';
import {
  useEffect,
  useImperativeHandle,
  useMemo,
  useState,
  useSyncExternalStore,
  type ReactNode,
  type Ref,
} from 'react';
import { editScores, type CrossTable } from '@/core/contract/scores';
import { useAccount } from '@/hooks/account';
import { referenceSync } from '@/hooks/syncing';
import { useLanguage } from '@/hooks/use-language';
import { EmptyState } from '@/ui/empty-state';
import { useUrlState } from '../kit/use-url-state';
import { LeaveGuard } from './leave-guard';
import { SaveFailure } from './save-failure';
import { createScoreBook, type BookState, type ScoreBook } from './score-book';
import { applyFilters, NO_FILTERS, ScoreFilters } from './score-filters';
import { ScoreGrid } from './score-grid';
import { SheetBar } from './sheet-bar';
import { useScoreSheet } from './use-score-sheet';

function Sheet(props: { table: CrossTable; book: ScoreBook; state: BookState }): ReactNode {
  const { table, book, state } = props;
  const { t } = useLanguage();
  const sheet = useScoreSheet(book, table);
  if (table.products.length === 0 || table.indicators.length === 0) {
    return <EmptyState icon={SearchX} title={t('NOTHING_FOUND')} />;
  }
  return (
    <>
      <SheetBar table={table} sheet={sheet} state={state} />
      <ScoreGrid table={table} sheet={sheet} />
      <chakra.p fontSize="xs" color="fg.muted">
        {t('SCORES_KEYS')}
      </chakra.p>
    </>
  );
}

interface ScoreEditorProps {
  ref: Ref<ScoreBook>;
  table: CrossTable;
  /** Resolves with undefined where the server gave no answer. */
  readAgain: () => Promise<CrossTable | undefined>;
}

export function ScoreEditor({ ref, table, readAgain }: ScoreEditorProps): ReactNode {
  const { api } = useAccount();
  const [book] = useState(() =>
    createScoreBook(table, (edits) => api.call(editScores, { body: { edits } })),
  );
  useImperativeHandle(ref, () => book, [book]);
  const state = useSyncExternalStore(book.watch, book.read);
  useEffect(() => book.load(table), [book, table]);
  // On leaving, and not after each score: this device then fetches the whole catalogue.
  useEffect(() => () => void referenceSync.request(), []);

  const [filters, setFilters] = useUrlState(NO_FILTERS);
  const { product, kind, indicator, category, disabled } = filters;
  const shown = useMemo(
    () => applyFilters(table, { product, kind, indicator, category, disabled }),
    [table, product, kind, indicator, category, disabled],
  );

  const reload = async (): Promise<boolean> => {
    const newer = await readAgain();
    if (newer) book.load(newer);
    return newer !== undefined;
  };

  return (
    <Flex direction="column" gap="2">
      <ScoreFilters filters={filters} onChange={setFilters} />
      {state.failure && <SaveFailure error={state.failure.error} book={book} reload={reload} />}
      <Sheet key={JSON.stringify(filters)} table={shown} book={book} state={state} />
      <LeaveGuard book={book} />
    </Flex>
  );
}
