import { getRouteApi } from '@tanstack/react-router';
import { FlaskConical } from 'lucide-react';
import type { ReactNode } from 'react';
import { portionsOf } from '@/core/domain/formula/formula';
import { findClient } from '@/device/db/clients';
import { findFormula } from '@/device/db/formulas';
import { useAccount } from '@/hooks/account';
import { useLiveQuery } from '@/hooks/live';
import { useLanguage } from '@/hooks/use-language';
import { ButtonLink } from '@/ui/button-link';
import { EmptyState } from '@/ui/empty-state';
import { Page } from '@/ui/page';
import { Spinner } from '@/ui/spinner';
import { Bench } from './bench';
import { readProgress } from './progress';

const route = getRouteApi('/signed-in/catalogue/mixing');

function NothingToMix({ reason }: { reason: string }): ReactNode {
  const { t } = useLanguage();
  const back = <ButtonLink to="/user/my-mixtures">{t('MY_FORMULAS')}</ButtonLink>;
  return (
    <Page title={t('MIXING_TITLE')}>
      <EmptyState icon={FlaskConical} title={reason} action={back} />
    </Page>
  );
}

export function MixingPage(): ReactNode {
  const { t } = useLanguage();
  const { store } = useAccount();
  const { formula: uuid = '' } = route.useSearch();
  const job = useLiveQuery(async () => {
    const formula = await findFormula(store, uuid);
    const client = formula?.clientUuid ? await findClient(store, formula.clientUuid) : undefined;
    return { formula, client, progress: await readProgress(store, uuid) };
  }, [store, uuid]);

  if (!job) return <Spinner />;
  const { formula, client, progress } = job;
  if (!formula) return <NothingToMix reason={t('MIXING_NO_FORMULA')} />;
  if (formula.clientUuid && !client) return <NothingToMix reason={t('MIXING_NO_CLIENT')} />;
  if (portionsOf(formula).every(({ volume }) => volume === 0)) {
    return <NothingToMix reason={t('MIXING_NO_CREAM')} />;
  }
  return <Bench key={formula.uuid} formula={formula} client={client} progress={progress} />;
}
