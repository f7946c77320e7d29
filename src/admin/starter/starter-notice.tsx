import { useState, type ReactNode } from 'react';
import { previewRetirement } from '@/core/contract/entries';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';
import { useRead } from '../kit/use-endpoint';
import { useNaming } from '../kit/use-naming';
import { RetireDialog } from './retire-dialog';

/** Offers to retire the starter catalogue for as long as there is something to retire. */
export function StarterNotice(): ReactNode {
  const { t } = useLanguage();
  const { data: preview, refetch } = useRead(previewRetirement, { query: useNaming() });
  const [isOpen, setIsOpen] = useState(false);
  if (!preview) return null;
  const { products, indicators } = preview.retiring;
  if (products.length + indicators.length === 0) return null;

  const open = (): void => {
    setIsOpen(true);
    void refetch();
  };
  return (
    <>
      <Alert action={<Button onClick={open}>{t('STARTER_RETIRE')}</Button>}>
        {t('STARTER_NOTICE')}
      </Alert>
      {isOpen && <RetireDialog preview={preview} onClose={() => setIsOpen(false)} />}
    </>
  );
}
