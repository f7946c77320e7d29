import type { Meaning } from '@/core/contract/column-meanings';
import { currencyIn, currencyOfFormat, usualCurrencyOf } from '@/core/domain/catalogue/price-text';
import type { ProductRecord } from '../../entries/products';
import type { Planning } from '../plan';
import { cellOf, type Heading } from '../table';
import { clears, type Column } from '../workbook/column';
import { productColumns } from '../workbook/columns';
import { ARTICLE_NUMBER, priceColumn } from '../workbook/selling-columns';
import type { ProductList } from './read-list';

/** A list's details are read by the workbook's columns, so both keep to the same rules. */
const workbookHeadings = (locale: string): Partial<Record<Meaning, string>> => ({
  articleNumber: ARTICLE_NUMBER.heading,
  ingredients: 'INCI',
  description: `Description ${locale}`,
  precautions: `Precautions ${locale}`,
  link: `Link ${locale}`,
  maxShare: 'Maximum share %',
  daysAfterMixing: 'Days after mixing',
  assessed: 'Assessed',
});

export function detailColumns(
  { table, details }: ProductList,
  currency: string | undefined,
  { snapshot, locale, findings }: Planning,
): Map<Column<ProductRecord>, Heading> {
  const columns = productColumns([locale], [ARTICLE_NUMBER]);
  const located = new Map<Column<ProductRecord>, Heading>();
  for (const [meaning, heading] of details) {
    const column = columns.find((each) => each.heading === workbookHeadings(locale)[meaning]);
    if (column) located.set(column, heading);
    if (!meaning.startsWith('price')) continue;

    const regionId = Number(meaning.split(':')[1]) || null;
    if (regionId && !snapshot.regions.some(({ id }) => id === regionId)) {
      findings.fail('ERROR_PRICE_REGION', heading.place);
    }
    const stated = currency ?? currencyIn(heading.text);
    const assumed = usualCurrencyOf(locale);
    located.set(priceColumn({ regionId, heading: heading.text }, { stated, assumed }), heading);
    const isBare = (text: string): boolean => text !== '' && !clears(text) && !currencyIn(text);
    const bare = table.rows.filter((row) => isBare(cellOf(row, heading)));
    if (!stated && bare.some(({ formats }) => !currencyOfFormat(formats?.[heading.index]))) {
      findings.note('IMPORT_NOTE_CURRENCY', heading.place, assumed);
    }
  }
  return located;
}
