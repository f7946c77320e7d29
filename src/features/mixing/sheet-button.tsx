import { FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SavedBatch } from '@/device/db/batches';
import { enqueuePdfEvent } from '@/device/db/outbox';
import { useAccount } from '@/hooks/account';
import { useCatalogue } from '@/hooks/catalogue';
import { now } from '@/hooks/device';
import { useLanguage } from '@/hooks/use-language';
import { Button, type ButtonProps } from '@/ui/button';
import { useJarPrint } from './use-jar-print';

export function SheetButton({ batch, ...look }: { batch: SavedBatch } & ButtonProps): ReactNode {
  const { t } = useLanguage();
  const { store } = useAccount();
  const catalogue = useCatalogue();

  async function makeFile(): Promise<File> {
    const { makeSheetFile } = await import('./sheet-file');
    const file = await makeSheetFile(store, batch, catalogue);
    const event = { uuid: batch.formulaUuid, event: 'DOWNLOADED', queuedAt: now() } as const;
    // The sheet is delivered, even if a full disk keeps the event from the audit log.
    await enqueuePdfEvent(store, event).catch(() => undefined);
    return file;
  }

  const { print, busy, dialogs } = useJarPrint(batch.uuid, makeFile, 'PDF_GENERATION_FAILURE');
  return (
    <>
      <Button icon={FileText} busy={busy} onClick={print} {...look}>
        {t('MIXING_SHEET')}
      </Button>
      {dialogs}
    </>
  );
}
