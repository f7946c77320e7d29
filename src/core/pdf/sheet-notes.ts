import { acknowledgedIn } from '@/core/domain/safety/acknowledgements';
import { checkFormula } from '@/core/domain/safety/check-formula';
import { describeWarning } from '@/core/i18n/describe-warning';
import { printFormats } from './print-formats';
import type { SheetSource } from './sheet';

/** No switch hides these: the client must see what the consultant has acknowledged. */
export function describeNotes(source: SheetSource): string[] {
  const { formula, catalogue } = source;
  const { t, nameOf, locale } = source.translator;
  const notes = acknowledgedIn(formula).map((warning) =>
    // On screen this warning is about the client. The sheet addresses the client directly.
    warning.kind === 'AVOIDED'
      ? t('PDF_AVOIDED', { product: nameOf(catalogue.products.get(warning.productId)) })
      : describeWarning(warning, source),
  );
  const diseases = checkFormula(formula, catalogue).seeDoctorIds.map((id) =>
    nameOf(catalogue.indicators.get(id)),
  );
  if (diseases.length === 0) return notes;
  return [...notes, t('PDF_SEE_DOCTOR', { conditions: printFormats(locale).list(diseases) })];
}
