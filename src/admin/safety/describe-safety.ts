import type { ProductSummary } from '@/core/contract/entries';
import type { SafetyTerms } from '@/core/contract/safety';
import type { ProductKind } from '@/core/domain/catalogue/catalogue';
import { localeName } from '@/core/i18n/locale-names';
import type { Language } from '@/hooks/use-language';
import type { Fact } from '../kit/three-way';
import { isMixed, substanceIdOf, type SafetyValues } from './safety-values';
import { nameOfTerm } from './term-names';

interface Names {
  language: Language;
  terms: SafetyTerms;
  products: readonly ProductSummary[];
}

/** A product's safety and usage data in words. What does not apply has an empty value. */
export function describeSafety(
  { kind, safety, usage, precautions }: SafetyValues & { kind: ProductKind },
  { language, terms, products }: Names,
): Fact[] {
  const { t, format, locale: shownIn } = language;
  const listed = (names: string[]): string => format.list(names.toSorted(format.compare));
  const termName = (table: keyof SafetyTerms, id: number): string =>
    nameOfTerm(
      terms[table].find((term) => term.id === id),
      language,
    );
  const productName = (id: number): string =>
    products.find((product) => product.id === id)?.name ?? t('UNKNOWN_ENTRY');

  return [
    {
      label: t('PRODUCT_SAFETY'),
      value: t(safety.assessed ? 'PRODUCT_ASSESSED' : 'PRODUCT_NOT_ASSESSED'),
    },
    {
      label: t('TERMS_CAUTIONS'),
      value: listed(safety.cautionIds.map((id) => termName('caution', id))),
    },
    { label: t('PRODUCT_MAX_SHARE'), value: kind === 'ACTIVE' ? safety.maxSharePercent : '' },
    { label: t('PRODUCT_CONFLICTS'), value: listed(safety.conflictIds.map(productName)) },
    ...Object.entries(safety.strengths).map(([key, value]) => ({
      key,
      label: t('PRODUCT_STRENGTH_OF', { name: termName('substance', substanceIdOf(key)) }),
      value,
    })),
    { label: t('USAGE_DAYS'), value: isMixed(kind) ? usage.daysAfterMixing : '' },
    { label: t('USAGE_TIME'), value: t(`USAGE_TIME_${usage.timeOfUse}`) },
    {
      label: t('HANDOVER_NEEDS_SUNSCREEN'),
      value: t(usage.needsSunscreen ? 'CONSENT_YES' : 'CONSENT_NO'),
    },
    { label: t('USAGE_LAYER'), value: kind === 'CARE' ? t(`USAGE_LAYER_${usage.layer}`) : '' },
    { label: t('USAGE_INCI'), value: usage.inci },
    { label: t('COMPOSITION_DENSITY'), value: usage.density },
    ...Object.entries(precautions).map(([locale, value]) => ({
      label: t('USAGE_PRECAUTIONS_IN', { language: localeName(locale, shownIn) }),
      value,
    })),
  ];
}
