import type { Portion } from '../formula/formula';
import { sumVolumes } from '../volume';
import { isSameCurrency, type Currency } from './money';
import { unpricedIn, type Sale } from './sale';

interface Jar {
  uuid: string;
  mixedOn: string;
  components: readonly Portion[];
}

/** One for each of the month's currencies, in their order. Null where no amount was set. */
type Amounts = { currency: Currency; takings: number | null; cost: number | null }[];

export interface MonthRow {
  jars: number;
  volume: number;
  pieces: number;
  amounts: Amounts;
}

export interface Month {
  products: (MonthRow & { productId: number })[];
  fees: MonthRow;
  total: MonthRow;
  /** The jars that have no price, or a component without one. */
  unpricedJars: number;
  /** The jars that lack a cost, in a month in which any is known. */
  uncostedJars: number;
}

/** A product in a jar, a piece sold with it, or its fee. */
interface Item {
  jarUuid: string;
  productId?: number;
  volume?: number | null;
  currency?: Currency;
  price?: number | null;
  cost?: number | null;
}

const itemsOf = ({ batchUuid: jarUuid, currency, jarFee, lines }: Sale): Item[] => [
  ...lines.map((line) => ({ ...line, jarUuid, currency })),
  ...(jarFee > 0 ? [{ jarUuid, currency, price: jarFee }] : []),
];

function rowOf(items: readonly Item[], currencies: readonly Currency[]): MonthRow {
  const inJars = items.filter(({ volume }) => volume !== null);
  return {
    jars: new Set(inJars.map(({ jarUuid }) => jarUuid)).size,
    volume: sumVolumes(items.map(({ volume }) => ({ volume: volume ?? 0 }))),
    pieces: items.length - inJars.length,
    amounts: currencies.map((currency) => {
      const paid = items.filter((item) => item.currency && isSameCurrency(item.currency, currency));
      const sumOf = (field: 'price' | 'cost'): number | null => {
        const known = paid.flatMap((item) => item[field] ?? []);
        return known.length > 0 ? known.reduce((sum, amount) => sum + amount) : null;
      };
      return { currency, takings: sumOf('price'), cost: sumOf('cost') };
    }),
  };
}

/** `month` is such as `2026-03`. Amounts in different currencies are never added up. */
export function monthOf(month: string, jars: readonly Jar[], allSales: readonly Sale[]): Month {
  const sales = allSales.filter(({ soldOn }) => soldOn.startsWith(month));
  // A jar that was begun in one month and sold in the next counts there.
  const sold = new Set(allSales.map(({ batchUuid }) => batchUuid));
  const unsold = jars.filter(({ uuid, mixedOn }) => mixedOn.startsWith(month) && !sold.has(uuid));
  const items: Item[] = [
    ...sales.flatMap(itemsOf),
    ...unsold.flatMap(({ uuid: jarUuid, components }) =>
      components.map(({ productId, volume }) => ({ jarUuid, productId, volume })),
    ),
  ];
  const named = new Map(sales.map(({ currency }) => [currency.code + currency.digits, currency]));
  const currencies = [...named.values()].sort((one, other) => (one.code < other.code ? -1 : 1));
  const rowFor = (productId: number | undefined): MonthRow =>
    rowOf(
      items.filter((item) => item.productId === productId),
      currencies,
    );
  const productIds = new Set(items.flatMap(({ productId }) => productId ?? []));
  const hasCosts = items.some(({ cost }) => typeof cost === 'number');
  const uncosted = sales.filter(({ lines }) => lines.some(({ cost }) => cost === null));
  return {
    products: [...productIds].map((productId) => ({ productId, ...rowFor(productId) })),
    fees: rowFor(undefined),
    total: rowOf(items, currencies),
    unpricedJars: unsold.length + sales.filter((sale) => unpricedIn(sale).length > 0).length,
    uncostedJars: hasCosts ? unsold.length + uncosted.length : 0,
  };
}
