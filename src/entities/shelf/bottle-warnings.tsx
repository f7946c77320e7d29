import type { ReactNode } from 'react';
import { dayOf, noonOf } from '@/core/domain/day';
import type { Day } from '@/core/domain/jar/shelf-life';
import { expiresBefore, type ShelfNote } from '@/core/domain/shelf/shelf';
import { now } from '@/hooks/device';
import { useLanguage } from '@/hooks/use-language';
import { WarningNote } from '@/ui/warning-note';
import { RecallNote } from './recall-note';

interface BottleWarningsProps {
  productId: number;
  lot: string;
  note: ShelfNote | undefined;
  /** Of the jar that the bottle goes into. */
  useBy?: Day;
}

function StockNote({ note, useBy }: Pick<BottleWarningsProps, 'note' | 'useBy'>): ReactNode {
  const { t, format } = useLanguage();
  if (note?.isOutOfStock) return <WarningNote>{t('SHELF_OUT_OF_STOCK')}</WarningNote>;
  if (!note?.expiresOn) return null;
  const date = format.date(noonOf(note.expiresOn));
  if (expiresBefore(note, dayOf(now()))) {
    return <WarningNote tone="danger">{t('SHELF_EXPIRED', { date })}</WarningNote>;
  }
  const isTooSoon = useBy && expiresBefore(note, useBy);
  return isTooSoon && <WarningNote>{t('SHELF_EXPIRES_FIRST', { date })}</WarningNote>;
}

/** All that speaks against a bottle, on the shelf and at the bench alike. */
export function BottleWarnings({ productId, lot, note, useBy }: BottleWarningsProps): ReactNode {
  return (
    <>
      <RecallNote productId={productId} lot={lot} />
      <StockNote note={note} useBy={useBy} />
    </>
  );
}
