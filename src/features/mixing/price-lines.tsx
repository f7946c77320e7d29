import { Grid, chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { totalOf, unpricedIn, type Bill } from '@/core/domain/price/sale';
import { useCatalogue } from '@/hooks/catalogue';
import { useLanguage } from '@/hooks/use-language';
import { useMoney } from '@/hooks/use-money';
import { WarningNote } from '@/ui/warning-note';

/** A jar's price, as its client may see it: without any cost. */
export function PriceLines({ bill }: { bill: Bill }): ReactNode {
  const { t, nameOf, format } = useLanguage();
  const { money } = useMoney();
  const { products } = useCatalogue();
  const list = (ids: number[]): string => format.list(ids.map((id) => nameOf(products.get(id))));
  const pieceIds = bill.lines.flatMap(({ productId, volume }) =>
    volume === null ? productId : [],
  );
  const unpricedIds = unpricedIn(bill);
  return (
    <Grid gap="0.5">
      <chakra.p aria-live="polite" fontSize="lg" fontWeight="semibold">
        {t('PRICES_OF_JAR', { amount: money(totalOf(bill), bill.currency) })}
      </chakra.p>
      {pieceIds.length > 0 && (
        <chakra.p fontSize="sm" color="fg.muted">
          {t('PRICES_INCLUDES', { products: list(pieceIds) })}
        </chakra.p>
      )}
      {unpricedIds.length > 0 && (
        <WarningNote>{t('PRICES_LACKS', { products: list(unpricedIds) })}</WarningNote>
      )}
    </Grid>
  );
}
