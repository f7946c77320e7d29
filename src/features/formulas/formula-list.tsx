import { SearchX } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { findFormula, type SavedFormula } from '@/device/db/formulas';
import type { FormulaRow } from '@/device/db/list-rows';
import type { ListingWithClients } from '@/device/db/lists';
import type { Copies } from '@/entities/formula/copies';
import { DeleteDialog } from '@/entities/formula/delete-dialog';
import { useAccount } from '@/hooks/account';
import { useCatalogue } from '@/hooks/catalogue';
import { useLiveQuery } from '@/hooks/live';
import { useLanguage } from '@/hooks/use-language';
import { EmptyState } from '@/ui/empty-state';
import { Pager } from '@/ui/pager';
import { SearchBox } from '@/ui/search-box';
import { Spinner } from '@/ui/spinner';
import { FormulaCard } from './formula-card';
import { createFormulaSearch } from './formula-search';
import { useListAddress } from './use-list-address';

const PAGE_SIZE = 10;

interface FormulaListProps {
  formulas: ListingWithClients<FormulaRow>;
  copies: Copies;
  onDrawn: (isDrawn: true) => void;
}

/** The whole formulas of one page. The last page stays until the next is read. */
function usePage(rows: readonly FormulaRow[]): SavedFormula[] | undefined {
  const { store } = useAccount();
  const uuids = rows.map(({ uuid }) => uuid);
  return useLiveQuery(async () => {
    const formulas = await Promise.all(uuids.map((uuid) => findFormula(store, uuid)));
    return formulas.filter((formula) => formula !== undefined);
  }, [store, uuids.join()]);
}

export function FormulaList({ formulas, copies, onDrawn }: FormulaListProps): ReactNode {
  const { rows, clients, isWhole } = formulas;
  const { t, nameOf } = useLanguage();
  const catalogue = useCatalogue();
  const { typed, setTyped, query, askedPage, turnTo } = useListAddress();
  const [doomed, setDoomed] = useState<SavedFormula>();

  const search = useMemo(
    () =>
      createFormulaSearch(rows, {
        catalogue,
        clients,
        nameOf,
        originals: copies.marks,
        heading: t('FORMULA_NUMBERED', { number: '' }),
      }),
    [rows, catalogue, clients, nameOf, copies, t],
  );
  const found = useMemo(() => search(query), [search, query]);
  const totalPages = Math.ceil(found.length / PAGE_SIZE);
  const page = Math.max(0, Math.min(askedPage, totalPages - 1));
  const shown = usePage(found.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE));
  useEffect(() => {
    if (shown) onDrawn(true);
  }, [shown, onDrawn]);
  // The first rows answer neither a search nor a later page.
  const isReady = shown && (isWhole || (query === '' && askedPage === 0 && found.length > 0));

  return (
    <>
      <SearchBox
        label={t('FORMULAS_SEARCH')}
        value={typed}
        onChange={setTyped}
        maxW={{ lg: 'prose' }}
      />
      {!isReady && <Spinner />}
      {isReady && found.length === 0 && <EmptyState icon={SearchX} title={t('NOTHING_FOUND')} />}
      {isReady &&
        found.length > 0 &&
        shown.map((formula) => (
          <FormulaCard
            key={formula.uuid}
            formula={formula}
            client={clients.get(formula.clientUuid)}
            original={copies.unsettled.get(formula.uuid)}
            onDelete={setDoomed}
          />
        ))}
      {isWhole && <Pager page={page} totalPages={totalPages} onChange={turnTo} />}
      {doomed && <DeleteDialog formula={doomed} onClose={() => setDoomed(undefined)} />}
    </>
  );
}
