import { getRouteApi } from '@tanstack/react-router';
import { SearchX } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { useLanguage } from '@/i18n/context';
import { useCatalogue } from '@/state/catalogue';
import type { SavedFormula } from '@/store/formulas';
import { EmptyState } from '@/ui/empty-state';
import { Pager } from '@/ui/pager';
import { SearchBox } from '@/ui/search-box';
import { useDebounced } from '@/ui/use-debounced';
import { DeleteDialog } from './delete-dialog';
import { FormulaCard } from './formula-card';
import { createFormulaSearch } from './formula-search';

const PAGE_SIZE = 10;
const route = getRouteApi('/signed-in/catalogue/user/my-mixtures');

export function FormulaList({ formulas }: { formulas: SavedFormula[] }): ReactNode {
  const { t, nameOf } = useLanguage();
  const catalogue = useCatalogue();
  const navigate = route.useNavigate();
  const { search: query = '', page: askedPage } = route.useSearch();
  const [typed, setTyped] = useState(query);
  const [doomed, setDoomed] = useState<SavedFormula>();

  const settled = useDebounced(typed);
  useEffect(() => {
    if (settled === query) return;
    void navigate({ search: { search: settled }, replace: true, resetScroll: false });
  }, [navigate, settled, query]);

  const search = useMemo(
    () => createFormulaSearch(formulas, catalogue, nameOf),
    [formulas, catalogue, nameOf],
  );
  const found = useMemo(() => search(query), [search, query]);
  const totalPages = Math.ceil(found.length / PAGE_SIZE);
  const page = Math.max(0, Math.min(Math.trunc(Number(askedPage)) || 0, totalPages - 1));
  const turnTo = (next: number): void =>
    void navigate({ search: { search: query, page: String(next) } });

  return (
    <>
      <SearchBox label={t('FORMULAS_SEARCH')} value={typed} onChange={setTyped} maxW="prose" />
      {found.length === 0 && <EmptyState icon={SearchX} title={t('NOTHING_FOUND')} />}
      {found.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE).map((formula) => (
        <FormulaCard key={formula.uuid} formula={formula} onDelete={() => setDoomed(formula)} />
      ))}
      <Pager page={page} totalPages={totalPages} onChange={turnTo} />
      {doomed && <DeleteDialog formula={doomed} onClose={() => setDoomed(undefined)} />}
    </>
  );
}
