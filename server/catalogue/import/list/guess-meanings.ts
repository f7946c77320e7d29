import type { Meaning } from '@/core/contract/column-meanings';
import { parseNumber, parsePercent, parseScore } from '@/core/domain/catalogue/cells';
import { currencyIn } from '@/core/domain/catalogue/price-text';
import type { MessageKey } from '@/core/i18n/keys';
import { SHIPPED_CATALOGUES } from '@/core/i18n/shipped';
import { headingKey, type HeadedSheet, type SheetColumn } from '@/core/spreadsheet/headings';
import { articleKey } from '../../entries/selling-data';
import { nameKey, withId } from '../names';
import type { Planning } from '../plan';
import { nameIn } from '../snapshot';
import { KINDS, YES_OR_NO } from '../words';

/** In the shipped languages. Of two columns with one meaning, the earlier word wins. */
const WORDS: [Meaning, string][] = [
  [
    'name',
    'Product name, Produktname, Nazwa produktu, Nombre del producto, Name, Nazwa, Nombre, ' +
      'Produktbezeichnung, Artikelname, Artikelbezeichnung, Bezeichnung, Item name, Product, Produkt, Producto',
  ],
  [
    'kind',
    'Kind, Product type, Type, Art, Produktart, Typ, Rodzaj, Tipo, Category, Kategorie, Kategoria, Categoría',
  ],
  [
    'articleNumber',
    'Article number, SKU, Article no, Art no, Item number, Item no, Product code, Artikelnummer, ' +
      'Artikelnr, Art Nr, Numer artykułu, Nr artykułu, Kod produktu, Número de artículo, Referencia, Ref, Code, Kod, Código',
  ],
  [
    'price',
    'Price, Suggested price, Retail price, RRP, Preis, Verkaufspreis, UVP, Cena, Precio, Precio recomendado, PVP',
  ],
  ['ingredients', 'INCI, Ingredients, Inhaltsstoffe, Skład, Składniki, Ingredientes'],
  ['description', 'Description, Beschreibung, Opis, Descripción'],
  ['precautions', 'Precautions, Warnhinweise, Advertencias, Środki ostrożności, Precauciones'],
  ['link', 'Link, URL, Enlace'],
  ['maxShare', 'Maximum share %, Höchstanteil, Maksymalny udział, Proporción máxima'],
  [
    'daysAfterMixing',
    'Days after mixing, Shelf life after mixing, Haltbarkeit nach dem Mischen, ' +
      'Trwałość po zmieszaniu, Vida útil tras la mezcla',
  ],
  ['assessed', 'Assessed, Bewertet'],
  // These often hold small whole numbers, which are no scores.
  [
    'ignore',
    'Id, No, Nr, Lp, Pos, Rating, Stars, Stock, Quantity, Qty, Size, Volume, ml, Weight, pH, VAT, Cost, ' +
      'Bestand, Menge, Größe, MwSt, Ilość, Stan, Pojemność, Cantidad, Existencias, Tamaño, IVA',
  ],
  // These usually mean the unopened pack, which would put far too late a date on a label.
  ['ignore', 'Shelf life, Haltbarkeit, Trwałość, Vida útil'],
];

const EDITOR_LABELS: Partial<Record<Meaning, MessageKey>> = {
  price: 'PRODUCT_PRICE',
  maxShare: 'PRODUCT_MAX_SHARE',
  daysAfterMixing: 'USAGE_DAYS',
  assessed: 'PRODUCT_ASSESSED',
};

/** People also head a column with what the screens call it. */
const labelsOf = (meaning: Meaning): string[] =>
  SHIPPED_CATALOGUES.flatMap(({ texts }) =>
    [`MEANING_${meaning}`, EDITOR_LABELS[meaning] ?? ''].flatMap((key) => texts[key] ?? []),
  );

const KNOWN = new Map<string, { meaning: Meaning; rank: number }>();
for (const [meaning, words] of WORDS) {
  for (const [rank, word] of [...words.split(', '), ...labelsOf(meaning)].entries()) {
    if (!KNOWN.has(headingKey(word))) KNOWN.set(headingKey(word), { meaning, rank });
  }
}

/** A "Type" may be the brand's own, so such words need a fitting value. */
const PARSERS: Partial<Record<Meaning, (cell: string) => unknown>> = {
  kind: KINDS.parse,
  maxShare: parsePercent,
  daysAfterMixing: parseNumber,
  assessed: YES_OR_NO.parse,
};

type Context = Pick<Planning, 'snapshot' | 'locale'>;

export function indicatorTest({ snapshot, locale }: Context): (heading: string) => boolean {
  const labels = snapshot.indicators.flatMap((indicator) => {
    const name = nameIn(indicator, locale);
    return [name, withId(name, indicator.id)].map(nameKey);
  });
  const known = new Set(labels);
  return (heading) => known.has(nameKey(heading));
}

/** Whether a cell marks the row of headings. */
export function headingTest(context: Context): (cell: string) => boolean {
  const isIndicator = indicatorTest(context);
  return (cell) =>
    cell !== '' &&
    ((KNOWN.get(headingKey(cell))?.meaning ?? 'ignore') !== 'ignore' || isIndicator(cell));
}

/** A price's heading may add a currency and a region: "Price North (EUR)". */
function wordOf(
  heading: string,
  { snapshot }: Context,
): { meaning: Meaning; rank: number } | undefined {
  const known = KNOWN.get(headingKey(heading));
  if (known) return known;
  const words = heading.split(/[^\p{L}\p{N}]+/u).filter((word) => word !== currencyIn(word));
  const key = headingKey(words.join(''));
  for (const [word, price] of KNOWN) {
    if (price.meaning !== 'price' || !key.startsWith(word)) continue;
    if (key === word) return price;
    const region = snapshot.regions.find(({ name }) => key === word + headingKey(name));
    if (region) return { ...price, meaning: `price:${region.id}` };
  }
  return undefined;
}

/** `stated` gives what the administrator has said, which no guess contradicts or repeats. */
export function guessMeanings(
  { columns, rows }: HeadedSheet,
  context: Context,
  stated: (column: SheetColumn) => Meaning | undefined = () => undefined,
): Map<SheetColumn, Meaning> {
  const isIndicator = indicatorTest(context);
  const holds = ({ index }: SheetColumn, parse: (cell: string) => unknown): boolean =>
    rows.some(({ cells }) => parse(cells[index] ?? '') !== undefined);
  const meanings = new Map<SheetColumn, Meaning>();
  const has = (meaning: Meaning): boolean => [...meanings.values()].includes(meaning);
  const open = (): SheetColumn[] => columns.filter((column) => !meanings.has(column));

  for (const [position, column] of columns.entries()) {
    const meaning = stated(column) ?? (position > 0 && isIndicator(column.heading) && 'score');
    if (meaning) meanings.set(column, meaning);
  }

  const worded = open().flatMap((column) => {
    const word = wordOf(column.heading, context);
    return word ? { column, ...word } : [];
  });
  for (const { column, meaning, rank } of worded.sort((one, other) => one.rank - other.rank)) {
    const parse = PARSERS[meaning];
    const holdsOther = parse && rank > 0 && !holds(column, parse);
    meanings.set(column, has(meaning) || holdsOther ? 'ignore' : meaning);
  }

  const numbers = new Set(context.snapshot.products.map((each) => articleKey(each.articleNumber)));
  const isNumbered = columns.some(
    (column) =>
      meanings.get(column) === 'articleNumber' &&
      column.samples.some((sample) => numbers.has(articleKey(sample))),
  );
  if (!has('name') && !isNumbered) {
    const isText = ({ samples }: SheetColumn): boolean =>
      samples.some((sample) => parseNumber(sample) === undefined);
    const names = open().find(isText) ?? columns.find((column) => !stated(column));
    if (names) meanings.set(names, 'name');
  }

  // Values without a heading may come of a stray separator, so they are reported as scores would be.
  for (const column of open()) {
    if (!column.heading || holds(column, parseScore)) meanings.set(column, 'score');
  }
  // Numbers that are all a file has to say were meant as scores.
  const saysMore = [...meanings.values()].some(
    (each) => !['name', 'kind', 'ignore'].includes(each),
  );
  for (const column of open()) {
    meanings.set(column, !saysMore && holds(column, parseNumber) ? 'score' : 'ignore');
  }
  return meanings;
}
