import { Grid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Warning } from '@/core/domain/safety/warning';
import { useLanguage } from '@/hooks/use-language';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { WarningNotes } from './warning-notes';

interface AcknowledgeDialogProps {
  warnings: readonly Warning[];
  onAcknowledge: () => void;
  onClose: () => void;
}

export function AcknowledgeDialog(props: AcknowledgeDialogProps): ReactNode {
  const { warnings, onAcknowledge, onClose } = props;
  const { t } = useLanguage();
  const footer = (
    <>
      <Button data-autofocus onClick={onClose}>
        {t('SAFETY_CORRECT')}
      </Button>
      <Button variant="danger" onClick={onAcknowledge}>
        {t('SAFETY_ACKNOWLEDGE')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('SAFETY_ACKNOWLEDGE_TITLE')} footer={footer} onClose={onClose}>
      <Grid gap="2" p="3" rounded="md" bg="danger.subtle">
        <WarningNotes warnings={warnings} />
      </Grid>
      <p>{t('SAFETY_ACKNOWLEDGE_HINT')}</p>
    </Dialog>
  );
}
