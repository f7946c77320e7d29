import type { ReactNode } from 'react';
import { goodsIn } from '@/core/domain/jar/batch';
import type { MessageKey } from '@/core/i18n/keys';
import { findBatch, type SavedBatch } from '@/device/db/batches';
import { withLotCorrections } from '@/device/db/lot-corrections';
import { useHandoverGate } from '@/entities/formula/use-handover-gate';
import { useAccount } from '@/hooks/account';
import { useBusy } from '@/hooks/use-busy';
import { useLanguage } from '@/hooks/use-language';
import { useFileDelivery } from '@/ui/file-delivery';
import { notify } from '@/ui/notify';

interface JarPrint {
  print: () => void;
  busy: boolean;
  /** Render them anywhere. */
  dialogs: ReactNode;
}

/** Checks a jar against today's card and catalogue, and then hands over its label or its sheet. */
export function useJarPrint(
  uuid: string,
  makeFile: (batch: SavedBatch) => Promise<File>,
  failure: MessageKey,
): JarPrint {
  const { t } = useLanguage();
  const { store } = useAccount();
  const gate = useHandoverGate();
  const files = useFileDelivery();
  const [busy, whileBusy] = useBusy();

  async function print(): Promise<void> {
    try {
      const recorded = await findBatch(store, uuid);
      const [batch] = await withLotCorrections(store, recorded ? [recorded] : []);
      if (!batch) throw new Error('The jar has been erased');
      if (await gate.mayPrint(goodsIn(batch))) files.deliver(await makeFile(batch));
    } catch {
      notify({ type: 'ERROR', message: t(failure) });
    }
  }

  return {
    print: () => void whileBusy(print),
    busy: busy && !gate.dialog,
    dialogs: (
      <>
        {gate.dialog}
        {files.dialog}
      </>
    ),
  };
}
