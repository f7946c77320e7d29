import type { ReactNode } from 'react';
import { goodsIn } from '@/core/domain/jar/batch';
import type { MessageKey } from '@/core/i18n/keys';
import type { SavedBatch } from '@/device/db/batches';
import { useHandoverGate } from '@/entities/formula/use-handover-gate';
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
  batch: SavedBatch,
  makeFile: () => Promise<File>,
  failure: MessageKey,
): JarPrint {
  const { t } = useLanguage();
  const gate = useHandoverGate();
  const files = useFileDelivery();
  const [busy, whileBusy] = useBusy();

  async function print(): Promise<void> {
    try {
      if (await gate.mayPrint(goodsIn(batch))) files.deliver(await makeFile());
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
