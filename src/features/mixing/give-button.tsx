import { UserRoundPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { SavedBatch } from '@/device/db/batches';
import { ClientChooser } from '@/entities/client/client-chooser';
import { GiveBatchDialog } from '@/entities/client/give-batch-dialog';
import { useClient } from '@/entities/client/use-clients';
import { useLanguage } from '@/hooks/use-language';
import { Button } from '@/ui/button';

/** Finds a client for a jar that was mixed without one. */
export function GiveButton({ batch }: { batch: SavedBatch }): ReactNode {
  const { t } = useLanguage();
  const [isChoosing, setChoosing] = useState(false);
  const [clientUuid, setClientUuid] = useState<string | null>(null);
  const client = useClient(clientUuid);

  function choose(uuid: string): void {
    setChoosing(false);
    setClientUuid(uuid);
  }

  return (
    <>
      <Button icon={UserRoundPlus} mt="4" onClick={() => setChoosing(true)}>
        {t('MIXING_GIVE')}
      </Button>
      {isChoosing && <ClientChooser onChoose={choose} onClose={() => setChoosing(false)} />}
      {client && (
        <GiveBatchDialog batch={batch} client={client} onClose={() => setClientUuid(null)} />
      )}
    </>
  );
}
