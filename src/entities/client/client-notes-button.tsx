import { Grid, chakra } from '@chakra-ui/react';
import { NotebookText, Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { SavedClient } from '@/device/db/clients';
import { useLanguage } from '@/hooks/use-language';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { ClientDialog } from './client-dialog';
import { HealthDetails } from './health-details';

/** Opens the client's notes and cautions over the screen, where they do not show unasked. */
export function ClientNotesButton({ client }: { client: SavedClient }): ReactNode {
  const { t } = useLanguage();
  const [dialog, setDialog] = useState<'read' | 'edit'>();
  const close = (): void => setDialog(undefined);
  const edit = (
    <Button icon={Pencil} onClick={() => setDialog('edit')}>
      {t('ACTION_EDIT')}
    </Button>
  );
  return (
    <>
      <Button variant="quiet" icon={NotebookText} flex="none" onClick={() => setDialog('read')}>
        <chakra.span lgDown={{ srOnly: true }}>{t('CLIENT_NOTES_OPEN')}</chakra.span>
      </Button>
      {dialog === 'read' && (
        <Dialog title={client.name} width="prose" footer={edit} onClose={close}>
          <Grid as="dl" gap="4">
            <HealthDetails client={client} />
          </Grid>
          {client.notes.trim() === '' && (
            <chakra.p color="fg.muted">{t('CLIENT_NOTES_NONE')}</chakra.p>
          )}
        </Dialog>
      )}
      {dialog === 'edit' && <ClientDialog client={client} onClose={close} />}
    </>
  );
}
