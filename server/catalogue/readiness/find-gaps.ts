import type { Naming } from '@/core/contract/entries';
import { GAP_KINDS, type Gap, type GapKind } from '@/core/contract/readiness';
import { lookupOrder, type LocaleKey } from '@/core/domain/locale';
import { createFormats } from '@/core/i18n/formats';
import type { EntryRecord, NamedRecord } from '../entries/entries';
import type { ProductRecord } from '../entries/products';
import type { Snapshot } from '../import/snapshot';

/** The catalogue with only the regions that are enabled, and the languages that those speak. */
export type Stock = Snapshot & { spoken: readonly LocaleKey[] };

const enabled = <Entry extends NamedRecord>(entries: readonly Entry[]): Entry[] =>
  entries.filter((entry) => entry.enabled);

const isMixed = ({ kind }: ProductRecord): boolean => kind === 'BASE' || kind === 'ACTIVE';

/** Release 0.2.0 stored jars that are smaller than their base, and no proposal fits those. */
const lacksJar = ({ jarSizes }: ProductRecord): boolean =>
  jarSizes.length === 0 || jarSizes.some((jar) => jar.baseSize > jar.maxVolumeSuggestion);

export function findGaps(stock: Stock, { locale, fallback }: Naming): Gap[] {
  const { regions, scores, spoken } = stock;
  const [products, indicators] = [enabled(stock.products), enabled(stock.indicators)];
  const bases = products.filter(({ kind }) => kind === 'BASE');
  const order = lookupOrder(locale, fallback);
  const named = ({ id, names }: NamedRecord): Gap['entries'][number] => ({
    id,
    name: order.map((each) => names[each]).find(Boolean) ?? '',
  });
  const productsThat = (lack: (product: ProductRecord) => boolean): Gap['entries'] =>
    products.filter(lack).map(named);
  const withoutTexts = (entries: EntryRecord[]): Gap['entries'] =>
    entries.flatMap((entry) => {
      const locales = spoken.filter((each) => !entry.names[each] || !entry.descriptions[each]);
      return locales.length > 0 ? { ...named(entry), locales } : [];
    });
  const allowedBases = regions.map(({ id, name, disallowed }) => ({
    id,
    name,
    allowed: bases.filter((base) => !disallowed.has(base.id)),
  }));
  const isBannedEverywhere = (id: number): boolean =>
    regions.length > 0 && regions.every(({ disallowed }) => disallowed.has(id));
  const usable = products.filter(({ id }) => !isBannedEverywhere(id));

  const found: Record<GapKind, boolean | Gap['entries']> = {
    NO_BASE:
      bases.length === 0 ||
      allowedBases.flatMap(({ id, name, allowed }) => (allowed.length === 0 ? { id, name } : [])),
    NO_INDICATOR: indicators.length === 0,
    NO_REGION: regions.length === 0,
    CAUTION_WITHOUT_BASE: enabled(stock.terms.caution).flatMap((caution) => {
      const isBarred = ({ safety }: ProductRecord): boolean =>
        safety.cautionIds.includes(caution.id);
      const barred = allowedBases.filter(
        ({ allowed }) => allowed.length > 0 && allowed.every(isBarred),
      );
      const isHit = barred.length > 0 || (bases.length > 0 && bases.every(isBarred));
      return isHit ? { ...named(caution), regions: barred.map(({ name }) => name) } : [];
    }),
    STARTER: productsThat(({ origin }) => origin === 'STARTER'),
    UNASSESSED: productsThat(({ safety }) => !safety.assessed),
    NO_LIMIT: productsThat(
      ({ kind, safety }) => kind === 'ACTIVE' && safety.maxSharePercent === null,
    ),
    NO_JAR: bases.filter(lacksJar).map(named),
    NO_COMPOSITION: productsThat(({ usage }) => usage.inci === ''),
    NO_SHELF_LIFE: productsThat((each) => isMixed(each) && each.usage.daysAfterMixing === null),
    UNHELPED: indicators
      .filter(({ id }) => !usable.some((product) => (scores.get(product.id)?.get(id) ?? 0) > 0))
      .map(named),
    NOT_OFFERED: productsThat(
      ({ id }) =>
        regions.length > 0 &&
        !regions.some(({ available, disallowed }) => available.has(id) && !disallowed.has(id)),
    ),
    PRODUCT_TEXTS: withoutTexts(products),
    INDICATOR_TEXTS: withoutTexts(indicators),
  };

  const { compare } = createFormats(locale);
  return GAP_KINDS.flatMap((kind): Gap | [] => {
    const entries = found[kind];
    if (typeof entries === 'boolean') return entries ? { kind, entries: [] } : [];
    entries.sort((one, other) => compare(one.name, other.name));
    return entries.length > 0 ? { kind, entries } : [];
  });
}
