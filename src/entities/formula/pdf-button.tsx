import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PdfEvent } from '@/core/contract/formulas';
import { findFormula } from '@/device/db/formulas';
import { enqueuePdfEvent } from '@/device/db/outbox';
import { useAccount } from '@/hooks/account';
import { useCatalogue } from '@/hooks/catalogue';
import { now } from '@/hooks/device';
import { readSheetPeople } from '@/hooks/sheet-people';
import { useBusy } from '@/hooks/use-busy';
import { useLanguage } from '@/hooks/use-language';
import { Button, type ButtonProps } from '@/ui/button';
import { useFileDelivery } from '@/ui/file-delivery';
import { notify } from '@/ui/notify';
import { useHandoverGate } from './use-handover-gate';

const MESSAGES = {
  GENERATED: { success: 'PDF_GENERATION_SUCCESS', failure: 'PDF_GENERATION_FAILURE' },
  DOWNLOADED: { success: 'GENERIC_PDF_DOWNLOAD_SUCCESS', failure: 'GENERIC_PDF_DOWNLOAD_FAILURE' },
} as const;

export interface PdfDelivery {
  /** Checks and renders a saved formula with its own options, hands it over, and says how that went. */
  deliver: (report: PdfEvent) => Promise<void>;
  busy: boolean;
  /** Render it anywhere. */
  dialog: ReactNode;
}

export function usePdfDelivery(): PdfDelivery {
  const { t } = useLanguage();
  const catalogue = useCatalogue();
  const { store } = useAccount();
  const files = useFileDelivery();
  const gate = useHandoverGate();
  const [busy, whileBusy] = useBusy();

  async function render(uuid: string): Promise<File | undefined> {
    const [{ makeFormulaPdf }, formula] = await Promise.all([
      import('@/hooks/formula-pdf'),
      findFormula(store, uuid),
    ]);
    if (!formula) throw new Error('The formula is no longer on this device');
    if (!(await gate.mayPrint(formula))) return undefined;
    return makeFormulaPdf({
      formula,
      catalogue,
      ...(await readSheetPeople(store, formula)),
    });
  }

  async function deliver(report: PdfEvent): Promise<void> {
    const { success, failure } = MESSAGES[report.event];
    try {
      const file = await render(report.uuid);
      if (!file) return;
      files.deliver(file);
      notify({ type: 'SUCCESS', message: t(success) });
      // The sheet is delivered, even if a full disk keeps the event from the audit log.
      await enqueuePdfEvent(store, { ...report, queuedAt: now() }).catch(() => undefined);
    } catch {
      notify({ type: 'ERROR', message: t(failure) });
    }
  }

  return {
    deliver: (report) => whileBusy(() => deliver(report)),
    busy: busy && !gate.dialog,
    dialog: (
      <>
        {gate.dialog}
        {files.dialog}
      </>
    ),
  };
}

/** Downloads the PDF of a saved formula. */
export function PdfButton({ uuid, children, ...look }: { uuid: string } & ButtonProps): ReactNode {
  const { t } = useLanguage();
  const { deliver, busy, dialog } = usePdfDelivery();
  const download = (): void => void deliver({ uuid, event: 'DOWNLOADED' });
  return (
    <>
      <Button icon={Download} busy={busy} onClick={download} {...look}>
        {children ?? t('PDF_DOWNLOAD')}
      </Button>
      {dialog}
    </>
  );
}
