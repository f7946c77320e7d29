import { REQUIRED_LOCALES, type LocaleKey } from '@/core/domain/locale';
import type { ProductRecord } from '../../entries/products';
import { withoutId } from '../names';
import type { Column } from '../workbook/column';
import { nameHeading, productColumns } from '../workbook/columns';

/** The name in a row whose article number has found its product. */
export function renamingColumn(locale: LocaleKey): Column<ProductRecord> | undefined {
  const column = productColumns([locale]).find(({ heading }) => heading === nameHeading(locale));
  if (!column) return undefined;
  // Between English and German, either may be the original that the list translates.
  const copies = REQUIRED_LOCALES.includes(locale) ? [] : REQUIRED_LOCALES;
  return {
    ...column,
    fill(record, text) {
      const filled = column.fill(record, withoutId(text));
      if ('fault' in filled) return filled;
      const names = { ...filled.value.names };
      const [from, to] = [record.names[locale], names[locale]];
      for (const copy of copies) if (from && to && names[copy] === from) names[copy] = to;
      return { value: { ...filled.value, names } };
    },
  };
}
