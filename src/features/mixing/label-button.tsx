import { Printer, Tag } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import type { LabelPaper } from '@/core/domain/jar/label-choices';
import type { SavedBatch } from '@/device/db/batches';
import { useAccount } from '@/hooks/account';
import { useLanguage } from '@/hooks/use-language';
import { Button, type ButtonProps } from '@/ui/button';
import { awaitingLabel } from './awaiting-label';
import { readLabel } from './label-source';
import { useJarPrint } from './use-jar-print';

const ICONS = { ROLL: Tag, A4: Printer };

interface LabelButtonProps extends ButtonProps {
  batch: Pick<SavedBatch, 'uuid'>;
  paper: LabelPaper;
  /** Whether it prints by itself for a jar that has just been finished. */
  printsNewJar?: boolean;
}

export function LabelButton({ batch, paper, printsNewJar, ...look }: LabelButtonProps): ReactNode {
  const { t } = useLanguage();
  const { store } = useAccount();
  const makeFile = async (jar: SavedBatch): Promise<File> =>
    (await import('./label-file')).makeLabelFile(await readLabel(store, jar), paper);
  const { print, busy, dialogs } = useJarPrint(batch.uuid, makeFile, 'MIXING_LABEL_FAILED');
  useEffect(() => {
    if (printsNewJar && awaitingLabel.delete(batch.uuid)) print();
  });

  return (
    <>
      <Button icon={ICONS[paper]} busy={busy} onClick={print} {...look}>
        {t(`MIXING_LABEL_${paper}`)}
      </Button>
      {dialogs}
    </>
  );
}
