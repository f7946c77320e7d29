import { FlaskConical } from 'lucide-react';
import type { ReactNode } from 'react';
import { portionsOf } from '@/core/domain/formula/formula';
import { useLanguage } from '@/hooks/use-language';
import { ButtonLink } from '@/ui/button-link';
import { EmptyState } from '@/ui/empty-state';
import { Page } from '@/ui/page';
import { Spinner } from '@/ui/spinner';
import { Bench } from './bench';
import { useJob } from './use-job';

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
  const job = useJob();
  if (!job) return <Spinner />;
  const { formula, client } = job;
  if (!formula) return <NothingToMix reason={t('MIXING_NO_FORMULA')} />;
  if (formula.clientUuid && !client) return <NothingToMix reason={t('MIXING_NO_CLIENT')} />;
  if (portionsOf(formula).every(({ volume }) => volume === 0)) {
    return <NothingToMix reason={t('MIXING_NO_CREAM')} />;
  }
  return <Bench key={formula.uuid} {...job} formula={formula} />;
}
