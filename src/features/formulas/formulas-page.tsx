import { FolderHeart, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { readFormulaList } from '@/device/db/lists';
import { readCopies } from '@/entities/formula/copies';
import { useAccount } from '@/hooks/account';
import { useHasSynced } from '@/hooks/has-synced';
import { useLiveQuery } from '@/hooks/live';
import { useLanguage } from '@/hooks/use-language';
import { useListing } from '@/hooks/use-listing';
import { ButtonLink } from '@/ui/button-link';
import { EmptyState } from '@/ui/empty-state';
import { Page } from '@/ui/page';
import { Spinner } from '@/ui/spinner';
import { FormulaList } from './formula-list';

function OwnFormulas(): ReactNode {
  const { t } = useLanguage();
  const { store } = useAccount();
  const [isDrawn, setDrawn] = useState(false);
  const formulas = useListing(readFormulaList, isDrawn);
  const copies = useLiveQuery(() => readCopies(store), [store]);
  const hasSynced = useHasSynced();
  if (!formulas || !copies || hasSynced === undefined) return <Spinner />;
  if (formulas.rows.length > 0 || !formulas.isWhole) {
    return <FormulaList formulas={formulas} copies={copies} onDrawn={setDrawn} />;
  }
  // Before the first sync, "none yet" would look like lost work.
  if (!hasSynced) return <EmptyState icon={FolderHeart} title={t('FORMULAS_NOT_FETCHED')} />;
  return (
    <EmptyState
      icon={FolderHeart}
      title={t('FORMULAS_NONE')}
      description={t('FORMULAS_NONE_HINT')}
    />
  );
}

export function FormulasPage(): ReactNode {
  const { t } = useLanguage();
  const startNew = (
    <ButtonLink
      to="/formula"
      search={{ stage: 'CONDITIONS', newSkinCareProgram: 'true' }}
      variant="primary"
      icon={Plus}
    >
      {t('FORMULA_NEW')}
    </ButtonLink>
  );
  return (
    <Page title={t('MY_FORMULAS')} actions={startNew}>
      <OwnFormulas />
    </Page>
  );
}
