import type { ReactNode } from 'react';
import { useLanguage } from '@/hooks/use-language';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';

interface OverwriteDialogProps {
  onChoose: (choice: { asNew: boolean }) => void;
  onClose: () => void;
}

export function OverwriteDialog({ onChoose, onClose }: OverwriteDialogProps): ReactNode {
  const { t } = useLanguage();
  const footer = (
    <>
      <Button onClick={() => onChoose({ asNew: true })}>{t('WIZARD_SAVE_AS_NEW')}</Button>
      <Button variant="primary" onClick={() => onChoose({ asNew: false })}>
        {t('WIZARD_OVERWRITE')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('WIZARD_OVERWRITE_TITLE')} footer={footer} onClose={onClose}>
      <p>{t('WIZARD_OVERWRITE_HINT')}</p>
    </Dialog>
  );
}
