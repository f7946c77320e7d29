import { Grid, chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { PriceList } from '@/core/domain/price/price-list';
import { billFor, type Bill } from '@/core/domain/price/sale';
import { useCatalogue } from '@/hooks/catalogue';
import { useLanguage } from '@/hooks/use-language';
import { useMoney } from '@/hooks/use-money';
import { Card } from '@/ui/card';
import { Switch } from '@/ui/switch';
import type { Plan } from './plan';
import { PriceLines } from './price-lines';
import type { ProgressEdit } from './progress';

/** The formula's cleansers and care products that have a price. */
function piecesOf(
  { formula }: Plan,
  { prices }: PriceList,
): { productId: number; price: number }[] {
  const ids = [...formula.washProducts, ...formula.readyProducts].map(({ productId }) => productId);
  return [...new Set(ids)].flatMap((productId) => {
    const price = prices.get(productId)?.price ?? null;
    return price === null ? [] : { productId, price };
  });
}

export function billOf(plan: Plan, list: PriceList, soldIds: readonly number[] = []): Bill {
  const onOffer = piecesOf(plan, list).map(({ productId }) => productId);
  return billFor(
    list,
    plan.steps,
    onOffer.filter((id) => soldIds.includes(id)),
  );
}

interface BenchPriceProps {
  plan: Plan;
  list: PriceList;
  soldIds: readonly number[] | undefined;
  onEdit: (edit: ProgressEdit) => void;
}

/** A formula only recommends its other products, so each counts once it is switched on. */
export function BenchPrice({ plan, list, soldIds = [], onEdit }: BenchPriceProps): ReactNode {
  const { t, nameOf } = useLanguage();
  const { money } = useMoney();
  const { products } = useCatalogue();
  const pieces = piecesOf(plan, list);
  const sell = (productId: number, isSold: boolean): void =>
    onEdit((stored) => {
      const others = stored.soldIds?.filter((id) => id !== productId) ?? [];
      return { soldIds: isSold ? [...others, productId] : others };
    });
  return (
    <Card display="grid" gap="3">
      <PriceLines bill={billOf(plan, list, soldIds)} />
      {pieces.length > 0 && (
        <Grid as="fieldset">
          <chakra.legend textStyle="eyebrow" color="fg.muted">
            {t('PRICES_ALSO_SOLD')}
          </chakra.legend>
          {pieces.map(({ productId, price }) => (
            <Switch
              key={productId}
              label={`${nameOf(products.get(productId))} · ${money(price, list.currency)}`}
              checked={soldIds.includes(productId)}
              onChange={({ target }) => sell(productId, target.checked)}
            />
          ))}
        </Grid>
      )}
    </Card>
  );
}
