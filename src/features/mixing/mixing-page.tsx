import { getRouteApi } from '@tanstack/react-router';
import { useLiveQuery } from 'dexie-react-hooks';
import type { ReactNode } from 'react';
import { useLanguage } from '@/i18n/context';
import { useAccount } from '@/state/account';
import { findFormula } from '@/store/formulas';
import { FormulaPreview } from '@/ui/formula-preview';
import { Page } from '@/ui/page';

const route = getRouteApi('/signed-in/catalogue/mixing');

export function MixingPage(): ReactNode {
  const { t } = useLanguage();
  const { store } = useAccount();
  const { formula: uuid = '' } = route.useSearch();
  const formula = useLiveQuery(() => findFormula(store, uuid), [store, uuid]);
  return <Page title={t('MIXING_TITLE')}>{formula && <FormulaPreview formula={formula} />}</Page>;
}
