import type { Catalogue } from '@/core/domain/catalogue/catalogue';
import { noonOf } from '@/core/domain/day';
import { toLanguageTag } from '@/core/domain/locale';
import type { Warning } from '@/core/domain/safety/warning';
import { toPpm, WHOLE_PPM } from '@/core/domain/share';
import { createFormats } from './formats';
import type { Translator } from './translator';

/** A hundredth of a percent. */
const SHOWN_PPM = 100;

interface Wording {
  catalogue: Catalogue;
  translator: Translator;
}

/** One sentence that stands by itself, on screen and on paper. */
export function describeWarning(warning: Warning, { catalogue, translator }: Wording): string {
  const { t, nameOf, locale } = translator;
  const tag = toLanguageTag(locale);
  const productName = (id: number): string => nameOf(catalogue.products.get(id));
  const names = (ids: readonly number[]): string =>
    new Intl.ListFormat(tag).format(ids.map(productName));
  const share = (ppm: number): string =>
    (ppm / WHOLE_PPM).toLocaleString(tag, { style: 'percent', maximumFractionDigits: 4 });
  const doses = (dose: { percent: number; limitPercent: number }): Record<string, string> => ({
    // Rounded up, so that an excess never reads as equal to its limit.
    share: share(Math.ceil(toPpm(dose.percent) / SHOWN_PPM) * SHOWN_PPM),
    limit: share(toPpm(dose.limitPercent)),
  });

  switch (warning.kind) {
    case 'CAUTION':
      return t('SAFETY_CAUTION', {
        product: productName(warning.productId),
        caution: nameOf(catalogue.cautions?.get(warning.cautionId)),
      });
    case 'AVOIDED':
      return t('SAFETY_AVOIDED', { product: productName(warning.productId) });
    case 'INGREDIENT':
      return t('INGREDIENT_WARNING', {
        product: productName(warning.productId),
        ingredient: warning.ingredient,
      });
    case 'REACTION':
      return t('REACTION_WARNING', {
        date: createFormats(locale).date(noonOf(warning.noticedOn)),
        products: names(warning.productIds),
      });
    case 'OVERDOSE':
      return t('SAFETY_OVERDOSE', { product: productName(warning.productId), ...doses(warning) });
    case 'SUBSTANCE':
      return t('SAFETY_SUBSTANCE', {
        substance: nameOf(catalogue.substances?.get(warning.substanceId)),
        products: names(warning.productIds),
        ...doses(warning),
      });
    case 'RECALLED': {
      const product = productName(warning.productId);
      if (warning.isCertain) return t('RECALL_WARNING', { product });
      const { kind, recalls = [] } = catalogue.products.get(warning.productId) ?? {};
      if (kind === 'BASE' || kind === 'ACTIVE') return t('RECALL_WARNING_MAY', { product });
      return t('RECALL_WARNING_PACK', {
        product,
        lots: recalls.flatMap(({ lots }) => lots).join(', '),
      });
    }
    case 'WITHDRAWN':
      return t('HANDOVER_WITHDRAWN', { product: productName(warning.productId) });
    case 'CONFLICT':
      return t('SAFETY_CONFLICT', { products: names(warning.productIds) });
  }
}
