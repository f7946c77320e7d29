import { productsWithIds } from '@/core/domain/catalogue/catalogue';
import { productIdsOf, type FormulaContent } from '@/core/domain/formula/formula';
import type { Findings } from '@/core/domain/safety/check-formula';
import { isSunscreen, lackingSunscreen } from '@/core/domain/safety/sun';
import type { Warning } from '@/core/domain/safety/warning';
import { describeWarning } from '@/core/i18n/describe-warning';
import { printFormats } from './print-formats';
import type { SheetSource } from './sheet';

export type Wording = Pick<SheetSource, 'catalogue' | 'translator'>;

/** On screen a warning speaks to the consultant. The sheet addresses the client. */
export function tellClient(warning: Warning, wording: Wording): string {
  const { t, nameOf } = wording.translator;
  const nameOfProduct = (id: number): string => nameOf(wording.catalogue.products.get(id));
  if (warning.kind === 'AVOIDED')
    return t('PDF_AVOIDED', { product: nameOfProduct(warning.productId) });
  if (warning.kind === 'WITHDRAWN')
    return `${nameOfProduct(warning.productId)}: ${t('PDF_PRODUCT_RETIRED')}`;
  return describeWarning(warning, wording);
}

/** No switch hides these. */
export function describeNotes(
  formula: FormulaContent,
  findings: Findings,
  wording: Wording & { hidesCare?: boolean },
): string[] {
  const { products, indicators } = wording.catalogue;
  const { t, nameOf, locale } = wording.translator;
  const { list } = printFormats(locale);
  const notes = findings.warnings.map((warning) => tellClient(warning, wording));

  const diseases = findings.seeDoctorIds.map((id) => nameOf(indicators.get(id)));
  if (diseases.length > 0) notes.push(t('PDF_SEE_DOCTOR', { conditions: list(diseases) }));
  // A sunscreen that the sheet leaves out tells the client nothing.
  const counted = productsWithIds(productIdsOf(formula), products).filter(
    (product) => !wording.hidesCare || !isSunscreen(product),
  );
  const unprotected = lackingSunscreen(counted);
  if (unprotected.length > 0) {
    notes.push(
      t('HANDOVER_SUNSCREEN', { products: list(unprotected.map((each) => nameOf(each))) }),
    );
  }
  return notes;
}
