import { chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { retireStarter, type EntrySummary, type RetirementPreview } from '@/core/contract/entries';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { Confirmation } from '../kit/confirmation';
import { useWrite } from '../kit/use-endpoint';

function Names(props: { summary: string; entries: readonly EntrySummary[] }): ReactNode {
  if (props.entries.length === 0) return null;
  return (
    <details>
      <chakra.summary py="2.5" fontWeight="medium" cursor="pointer">
        {props.summary}
      </chakra.summary>
      <chakra.ul ps="4" color="fg.muted">
        {props.entries.map(({ id, name }) => (
          <li key={id}>{name}</li>
        ))}
      </chakra.ul>
    </details>
  );
}

interface RetireDialogProps {
  preview: RetirementPreview;
  onClose: () => void;
}

export function RetireDialog({ preview, onClose }: RetireDialogProps): ReactNode {
  const { t } = useLanguage();
  const retire = useWrite(retireStarter);
  const { retiring, staying } = preview;
  return (
    <Confirmation
      danger
      title={t('STARTER_RETIRE_TITLE')}
      confirmLabel={t('STARTER_RETIRE_CONFIRM')}
      action={() => retire.mutateAsync({})}
      doneMessage={t('STARTER_RETIRED')}
      onClose={onClose}
    >
      <p>{t('STARTER_RETIRE_TEXT')}</p>
      <div>
        <Names
          summary={t('STARTER_PRODUCTS', { count: retiring.products.length })}
          entries={retiring.products}
        />
        <Names
          summary={t('STARTER_INDICATORS', { count: retiring.indicators.length })}
          entries={retiring.indicators}
        />
      </div>
      {staying.products === 0 || staying.indicators === 0 ? (
        <Alert tone="warning" title={t('STARTER_STAYING', staying)}>
          {t('STARTER_NOTHING_STAYS')}
        </Alert>
      ) : (
        <Alert>{t('STARTER_STAYING', staying)}</Alert>
      )}
    </Confirmation>
  );
}
