import { noonOf } from '@/core/domain/day';
import { portionsOf, type FormulaContent } from '@/core/domain/formula/formula';
import { batchNumberOf, type BatchContent } from '@/core/domain/jar/batch';
import { referenceOf } from '@/core/domain/reference';
import { describeWarning } from '@/core/i18n/describe-warning';
import type { Fact } from '../sheet';
import type { Context, Entry, Stored } from './section';

const joined = (parts: readonly (string | undefined)[], joint: string): string =>
  parts.filter(Boolean).join(joint);

const listed = (label: string, lines: readonly (string | undefined)[] = []): Fact => ({
  label,
  value: joined(lines, '\n'),
});

function lineOf(
  line: { name: string; volume: number; comment?: string },
  { translator, format }: Context,
): string {
  const amount =
    line.volume > 0 ? translator.t('VOLUME_ML', { volume: format.volume(line.volume) }) : '';
  return joined([line.name, amount, line.comment], ' · ');
}

function warningsIn(
  record: Pick<FormulaContent, 'acknowledgements' | 'furtherAcknowledgements'>,
  context: Context,
): string[] {
  const warnings = [...record.acknowledgements, ...(record.furtherAcknowledgements ?? [])];
  return warnings.map((warning) => describeWarning(warning, context));
}

export function describeFormula(
  formula: Stored<FormulaContent & { id?: number }>,
  context: Context,
): Entry {
  const { catalogue, translator, format } = context;
  const { t, nameOf } = translator;
  const products = (
    lines: readonly { productId: number; volume: number; comment?: string }[],
  ): string[] =>
    lines.map((line) =>
      lineOf({ ...line, name: nameOf(catalogue.products.get(line.productId)) }, context),
    );
  const conditions = formula.skinIndicatorWithPriorityDtos.map(
    ({ skinIndicatorId, priority }) =>
      `${nameOf(catalogue.indicators.get(skinIndicatorId))} · ${t(`PDF_PRIORITY_${priority}`)}`,
  );
  const name = t('FORMULA_NUMBERED', { number: String(formula.id ?? referenceOf(formula.uuid)) });
  return {
    heading: `${name} · ${format.date(formula.createdDate)}`,
    facts: [
      listed(t('PDF_CONDITIONS'), conditions),
      listed(t('PDF_CREAM'), [
        ...products(portionsOf(formula)),
        formula.specialMixedProducts.comment,
      ]),
      listed(t('PDF_WASH'), [...products(formula.washProducts), formula.washComment]),
      listed(t('PDF_CARE'), [...products(formula.readyProducts), formula.readyComment]),
      listed(t('PDF_NOTES'), warningsIn(formula, context)),
    ],
  };
}

export function describeJar(jar: Stored<BatchContent>, context: Context): Entry {
  const { translator, format } = context;
  const { t } = translator;
  const { handout } = jar;
  const day = (value: string | null | undefined): string =>
    value ? format.date(noonOf(value)) : '';
  const components = jar.components.map((part) =>
    lineOf({ ...part, comment: part.lot && t('FILE_LOT', { lot: part.lot }) }, context),
  );
  const shelf = (part: 'cleansers' | 'care'): string[] | undefined =>
    handout && [
      ...handout[part].products.map((line) => lineOf(line, context)),
      handout[part].advice,
    ];
  return {
    heading: t('FILE_JAR', { number: batchNumberOf(jar) }),
    facts: [
      { label: t('PDF_MIXED_ON'), value: day(jar.mixedOn) },
      { label: t('PDF_USE_BY'), value: day(jar.useBy) },
      listed(
        t('PDF_CONDITIONS'),
        handout?.conditions.map(({ name }) => name),
      ),
      listed(t('PDF_CONTENT'), [...components, handout?.cream.advice]),
      listed(
        t('PDF_INGREDIENTS'),
        jar.components.map(({ inci }) => inci),
      ),
      listed(t('PDF_WASH'), shelf('cleansers')),
      listed(t('PDF_CARE'), shelf('care')),
      listed(t('PDF_PRECAUTIONS'), jar.precautions),
      listed(t('PDF_NOTES'), handout?.notes ?? warningsIn(jar, context)),
      { label: t('PDF_REVIEW'), value: day(handout?.reviewOn) },
    ],
  };
}
