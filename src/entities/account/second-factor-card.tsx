import { useCallback, useState, type ReactNode } from 'react';
import { getSecondFactor, type SecondFactor } from '@/core/contract/second-factor';
import { useAccount } from '@/hooks/account';
import { useFetched, type Fetched } from '@/hooks/use-fetched';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';
import { ButtonLink } from '@/ui/button-link';
import { lazyPart } from '@/ui/lazy-part';
import { WhenFetched } from '@/ui/when-fetched';
import { AccountCard } from './account-card';
import type { FactorTask } from './second-factor-dialog';

const SecondFactorDialog = lazyPart(
  async () => (await import('./second-factor-dialog')).SecondFactorDialog,
);

export function useSecondFactor(): Fetched<SecondFactor> {
  const { api } = useAccount();
  return useFetched(useCallback(() => api.call(getSecondFactor), [api]));
}

function FactorState({ isOn, recoveryCodesLeft, isBackOfficeClosed }: SecondFactor): ReactNode {
  const { t } = useLanguage();
  const { email } = useAccount();
  const signIn = isOn && (
    <ButtonLink to="/auth" search={{ email }}>
      {t('LOGIN_ACTION')}
    </ButtonLink>
  );
  return (
    <>
      {isBackOfficeClosed && (
        <Alert tone="warning" action={signIn}>
          {t(isOn ? 'FACTOR_SIGN_IN_AGAIN' : 'FACTOR_NEEDED')}
        </Alert>
      )}
      <p>{isOn ? t('FACTOR_IS_ON', { count: recoveryCodesLeft }) : t('FACTOR_IS_OFF')}</p>
    </>
  );
}

export function SecondFactorCard({ factor }: { factor: Fetched<SecondFactor> }): ReactNode {
  const { t } = useLanguage();
  const [task, setTask] = useState<FactorTask>();
  const { value } = factor;
  const close = (): void => {
    setTask(undefined);
    factor.refetch();
  };
  const actions = value?.isOn ? (
    <>
      <Button onClick={() => setTask('renew')}>{t('FACTOR_RENEW')}</Button>
      <Button onClick={() => setTask('remove')}>{t('FACTOR_REMOVE')}</Button>
    </>
  ) : (
    <Button
      variant={value?.isBackOfficeClosed ? 'primary' : undefined}
      onClick={() => setTask('start')}
    >
      {t('FACTOR_START')}
    </Button>
  );
  return (
    <AccountCard title={t('FACTOR_TITLE')} lead={t('FACTOR_LEAD')} actions={value && actions}>
      <WhenFetched fetched={factor}>{(state) => <FactorState {...state} />}</WhenFetched>
      {task && <SecondFactorDialog task={task} onClose={close} />}
    </AccountCard>
  );
}
