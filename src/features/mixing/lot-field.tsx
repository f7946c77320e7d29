import { Grid } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { lotKeyOf } from '@/core/domain/lot/lot-match';
import type { ShelfNote } from '@/core/domain/shelf/shelf';
import { withoutUnstorable } from '@/core/domain/values';
import { BottleDialog } from '@/entities/shelf/bottle-dialog';
import { LOT_INPUT } from '@/entities/shelf/lot-input';
import { useCatalogue } from '@/hooks/catalogue';
import { useLanguage } from '@/hooks/use-language';
import { Button } from '@/ui/button';
import { Input } from '@/ui/text-field';

/** Whether a typed lot is that of another bottle than the shelf's. */
export const isOtherBottle = (lot: string, note: ShelfNote | undefined): boolean =>
  lotKeyOf(lot) !== '' && lotKeyOf(lot) !== lotKeyOf(note?.lot ?? '');

interface LotFieldProps {
  productId: number;
  lot: string;
  bottle: ShelfNote | undefined;
  onChange: (lot: string) => void;
}

export function LotField({ productId, lot, bottle, onChange }: LotFieldProps): ReactNode {
  const { t, nameOf } = useLanguage();
  const product = useCatalogue().products.get(productId);
  const [isNoting, setNoting] = useState(false);
  return (
    <Grid py={{ md: '2' }}>
      <Input
        aria-label={t('MIXING_LOT_OF', { product: nameOf(product) })}
        placeholder={t('MIXING_LOT_OPTIONAL')}
        {...LOT_INPUT}
        value={lot}
        onChange={({ target }) => onChange(withoutUnstorable(target.value))}
      />
      {isOtherBottle(lot, bottle) && (
        <Button variant="quiet" fontSize="sm" onClick={() => setNoting(true)}>
          {t('SHELF_REMEMBER')}
        </Button>
      )}
      {isNoting && (
        <BottleDialog productId={productId} bottle={{ lot }} onClose={() => setNoting(false)} />
      )}
    </Grid>
  );
}
