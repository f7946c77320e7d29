import { SearchX } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import type { SavedClient } from '@/device/db/clients';
import type { SavedFormula } from '@/device/db/formulas';
import type { Copies } from '@/entities/formula/copies';
import { DeleteDialog } from '@/entities/formula/delete-dialog';
import { useCatalogue } from '@/hooks/catalogue';
import { useLanguage } from '@/hooks/use-language';
import { EmptyState } from '@/ui/empty-state';
import { Pager } from '@/ui/pager';
import { SearchBox } from '@/ui/search-box';
import { FormulaCard } from './formula-card';
import { createFormulaSearch } from './formula-search';
import { useListAddress } from './use-list-address';

const PAGE_SIZE = 10;

interface FormulaListProps {
  formulas: SavedFormula[];
  clients: SavedClient[];
  copies: Copies;
}

export function FormulaList({ formulas, clients, copies }: FormulaListProps): ReactNode {
  const { t, nameOf } = useLanguage();
  const catalogue = useCatalogue();
  const { typed, setTyped, query, askedPage, turnTo } = useListAddress();
  const [doomed, setDoomed] = useState<SavedFormula>();

  const byUuid = useMemo(
    () => new Map<string | null, SavedClient>(clients.map((client) => [client.uuid, client])),
    [clients],
  );
  const search = useMemo(
    () =>
      createFormulaSearch(formulas, {
        catalogue,
        clients: byUuid,
        nameOf,
        originals: copies.marks,
        heading: t('FORMULA_NUMBERED', { number: '' }),
      }),
    [formulas, catalogue, byUuid, nameOf, copies, t],
  );
  const found = useMemo(() => search(query), [search, query]);
  const totalPages = Math.ceil(found.length / PAGE_SIZE);
  const page = Math.max(0, Math.min(askedPage, totalPages - 1));

  return (
    <>
      <SearchBox
        label={t('FORMULAS_SEARCH')}
        value={typed}
        onChange={setTyped}
        maxW={{ lg: 'prose' }}
      />
      {found.length === 0 && <EmptyState icon={SearchX} title={t('NOTHING_FOUND')} />}
      {found.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE).map((formula) => (
        <FormulaCard
          key={formula.uuid}
          formula={formula}
          client={byUuid.get(formula.clientUuid)}
          original={copies.unsettled.get(formula.uuid)}
          onDelete={setDoomed}
        />
      ))}
      <Pager page={page} totalPages={totalPages} onChange={turnTo} />
      {doomed && <DeleteDialog formula={doomed} onClose={() => setDoomed(undefined)} />}
    </>
  );
}
