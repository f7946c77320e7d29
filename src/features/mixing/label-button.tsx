import { Printer, Tag } from 'lucide-react';
import type { ReactNode } from 'react';
import type { LabelPaper } from '@/core/pdf/layout/label-theme';
import type { SavedBatch } from '@/device/db/batches';
import { useAccount } from '@/hooks/account';
import { useBusy } from '@/hooks/use-busy';
import { useLanguage } from '@/hooks/use-language';
import { Button, type ButtonProps } from '@/ui/button';
import { useFileDelivery } from '@/ui/file-delivery';
import { notify } from '@/ui/notify';

const ICONS = { ROLL: Tag, A4: Printer };

interface LabelButtonProps extends ButtonProps {
  batch: SavedBatch;
  paper: LabelPaper;
}

export function LabelButton({ batch, paper, ...look }: LabelButtonProps): ReactNode {
  const { t } = useLanguage();
  const { store } = useAccount();
  const files = useFileDelivery();
  const [busy, whileBusy] = useBusy();

  async function print(): Promise<void> {
    try {
      const { makeLabelFile } = await import('./label-file');
      files.deliver(await makeLabelFile(store, batch, paper));
    } catch {
      notify({ type: 'ERROR', message: t('MIXING_LABEL_FAILED') });
    }
  }

  return (
    <>
      <Button icon={ICONS[paper]} busy={busy} onClick={() => void whileBusy(print)} {...look}>
        {t(`MIXING_LABEL_${paper}`)}
      </Button>
      {files.dialog}
    </>
  );
}
