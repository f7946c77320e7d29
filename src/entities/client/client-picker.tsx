import { Box, Flex } from '@chakra-ui/react';
import { Pencil, UserRoundPlus, UserRoundSearch, X } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { useLanguage } from '@/hooks/use-language';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { IconButton } from '@/ui/icon-button';
import { WarningNote } from '@/ui/warning-note';
import { CautionBadges } from './caution-badges';
import { ClientChooser } from './client-chooser';
import { ClientDialog } from './client-dialog';
import { ClientSummary } from './client-summary';
import { useClient } from './use-clients';

interface ClientPickerProps {
  clientUuid: string | null;
  onChange: (clientUuid: string | null) => void;
}

/** Whom a formula is for: finds, creates, edits or clears its client. */
export function ClientPicker({ clientUuid, onChange }: ClientPickerProps): ReactNode {
  const { t } = useLanguage();
  const client = useClient(clientUuid);
  const chooseButton = useRef<HTMLButtonElement>(null);
  const [dialog, setDialog] = useState<'choose' | 'create' | 'edit'>();
  const close = (): void => setDialog(undefined);

  function choose(uuid: string | null): void {
    close();
    if (uuid !== clientUuid) onChange(uuid);
    // The button that was pressed may be gone once the dialog has closed.
    requestAnimationFrame(() => chooseButton.current?.focus({ preventScroll: true }));
  }

  return (
    <Card as="section" aria-label={t('CLIENT')} px="4" py="3">
      <Flex wrap="wrap" align="center" justify="flex-end" gap="3">
        {client ? (
          <ClientSummary client={client}>
            <CautionBadges client={client} />
          </ClientSummary>
        ) : (
          <Box flex="1 1 14rem" color="fg.muted">
            {clientUuid === null && t('CLIENT_NONE_CHOSEN')}
            {clientUuid && client === null && <WarningNote>{t('CLIENT_NOT_HERE')}</WarningNote>}
          </Box>
        )}
        <Flex wrap="wrap" gap="2">
          {client && (
            <IconButton icon={Pencil} label={t('CLIENT_EDIT')} onClick={() => setDialog('edit')} />
          )}
          <Button ref={chooseButton} icon={UserRoundSearch} onClick={() => setDialog('choose')}>
            {t(clientUuid ? 'CLIENT_CHANGE' : 'CLIENT_CHOOSE')}
          </Button>
          {clientUuid ? (
            <IconButton icon={X} label={t('CLIENT_CLEAR')} onClick={() => choose(null)} />
          ) : (
            <Button icon={UserRoundPlus} onClick={() => setDialog('create')}>
              {t('CLIENT_NEW')}
            </Button>
          )}
        </Flex>
      </Flex>
      {dialog === 'choose' && <ClientChooser onChoose={choose} onClose={close} />}
      {dialog === 'create' && <ClientDialog onSaved={choose} onClose={close} />}
      {dialog === 'edit' && client && <ClientDialog client={client} onClose={close} />}
    </Card>
  );
}
