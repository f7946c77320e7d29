import { Flex, chakra } from '@chakra-ui/react';
import { Check, Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { editClient, type SavedClient } from '@/device/db/clients';
import { useAccount } from '@/hooks/account';
import { now } from '@/hooks/device';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';
import { useStorageWrite } from '@/ui/use-storage-write';
import { ClientDialog } from './client-dialog';

/** An imported note may name an allergy that no check knows of, so it shows until someone has read it. */
export function UnreadNotes({ client }: { client: SavedClient }): ReactNode {
  const { t } = useLanguage();
  const { store } = useAccount();
  const write = useStorageWrite();
  const [isEditing, setEditing] = useState(false);
  if (!client.unreadNotesOf || client.notes.trim() === '') return null;
  const wanted = { ...client, unreadNotesOf: [] };
  return (
    <>
      <Alert tone="warning" title={t('NOTES_UNREAD')}>
        <chakra.p my="1" whiteSpace="pre-line" overflowWrap="anywhere">
          {client.notes}
        </chakra.p>
        <Flex wrap="wrap" gap="2" mt="2">
          <Button icon={Pencil} onClick={() => setEditing(true)}>
            {t('NOTES_SET_CAUTIONS')}
          </Button>
          <Button
            icon={Check}
            onClick={() => write(editClient(store, { seen: client, wanted, now: now() }))}
          >
            {t('NOTES_MARK_READ')}
          </Button>
        </Flex>
      </Alert>
      {isEditing && <ClientDialog client={client} onClose={() => setEditing(false)} />}
    </>
  );
}
