import type { Currency } from '@/core/domain/price/money';
import type { Month, MonthRow } from '@/core/domain/price/month';
import type { Formats } from '@/core/i18n/formats';
import type { Translator } from '@/core/i18n/translator';

interface Wording {
  t: Translator['t'];
  format: Formats;
  nameOfProduct: (id: number) => string;
  amount: (amount: number, currency: Currency) => string;
  withCosts: boolean;
}

/** The headings, a row for each product, the fees and the total. The page and the file share it. */
export function monthTable({ products, fees, total }: Month, wording: Wording): string[][] {
  const { t, format, nameOfProduct, withCosts } = wording;
  const amount = (value: number | null, currency: Currency): string =>
    value === null ? '' : wording.amount(value, currency);
  const pair = (takings: string, cost: string): string[] =>
    withCosts ? [takings, cost] : [takings];
  const cellsOf = (name: string, { jars, volume, pieces, amounts }: MonthRow): string[] => [
    name,
    jars > 0 ? String(jars) : '',
    volume > 0 ? format.volume(volume) : '',
    pieces > 0 ? String(pieces) : '',
    ...amounts.flatMap(({ takings, cost, currency }) =>
      pair(amount(takings, currency), amount(cost, currency)),
    ),
  ];
  const headings = [
    t('TAKINGS_PRODUCT'),
    t('MIXING_BATCHES'),
    t('TAKINGS_ML'),
    t('TAKINGS_PIECES'),
    ...total.amounts.flatMap(({ currency: { code } }) =>
      pair(t('TAKINGS_IN', { currency: code }), t('PRICES_COST_IN', { currency: code })),
    ),
  ];
  return [
    headings,
    ...products
      .map((row) => cellsOf(nameOfProduct(row.productId), row))
      .sort(([one = ''], [other = '']) => format.compare(one, other)),
    ...(fees.jars > 0 ? [cellsOf(t('PRICES_JAR_FEE'), fees)] : []),
    cellsOf(t('TAKINGS_TOTAL'), total),
  ];
}

/** What the table's totals lack. */
export function gapsIn(
  { unpricedJars, uncostedJars }: Month,
  { t, withCosts }: Pick<Wording, 't' | 'withCosts'>,
): string[] {
  return [
    ...(unpricedJars > 0 ? [t('TAKINGS_UNPRICED', { jars: unpricedJars })] : []),
    ...(withCosts && uncostedJars > 0 ? [t('TAKINGS_UNCOSTED', { jars: uncostedJars })] : []),
  ];
}
