import { scoreOf, type Product } from '@/core/domain/catalogue/catalogue';
import { portionsOf, type Portion, type ShelfLine } from '@/core/domain/formula/formula';
import { sumVolumes } from '@/core/domain/volume';
import type { Formats } from '@/core/i18n/formats';
import { printFormats } from './print-formats';
import type { Fact, ProductSection, SheetProduct, SheetSource } from './sheet';

type Context = SheetSource & { format: Formats };

function amountOf(millilitres: number, { options, translator, format }: Context): string {
  if (!options.showVolume) return '';
  return translator.t('VOLUME_ML', { volume: format.volume(millilitres) });
}

function warningsOf(product: Product, context: Context): string[] {
  const { formula, catalogue, translator, format } = context;
  const { t, nameOf } = translator;
  const warnings: string[] = [];
  if (product.retired) warnings.push(t('PDF_PRODUCT_RETIRED'));
  else if (!product.inOffer) warnings.push(t('PDF_NOT_IN_OFFER'));

  const harmed = formula.skinIndicatorWithPriorityDtos
    .filter(({ skinIndicatorId }) => scoreOf(product, skinIndicatorId) < 0)
    .map(({ skinIndicatorId }) => nameOf(catalogue.indicators.get(skinIndicatorId)));
  if (harmed.length > 0) warnings.push(t('PDF_HARM', { conditions: format.list(harmed) }));
  return warnings;
}

function describePortion({ productId, volume }: Portion, context: Context): SheetProduct {
  const { t, nameOf, plain } = context.translator;
  const product = context.catalogue.products.get(productId);
  return {
    name: nameOf(product),
    kind: product ? t(`KIND_${product.kind}`) : '',
    amount: amountOf(volume, context),
    description: (product && plain(product.descriptionKey)) ?? '',
    warnings: product ? warningsOf(product, context) : [],
    comment: '',
  };
}

function describeShelfLine(line: ShelfLine, context: Context): SheetProduct {
  return {
    ...describePortion(line, context),
    // The section's heading names the kind, and 0 ml here means that nothing was measured.
    kind: '',
    amount: line.volume > 0 ? amountOf(line.volume, context) : '',
    comment: line.comment.trim(),
  };
}

function adviceOf(comment: string, { translator }: Context): Fact {
  return { label: translator.t('PDF_ADVICE'), value: comment.trim() };
}

function describeCream(context: Context): ProductSection {
  const { formula, options, translator } = context;
  const { baseProducts, comment } = formula.specialMixedProducts;
  const portions = portionsOf(formula);
  const jar = {
    layers: portions.map(({ volume }, index) => ({
      millilitres: volume,
      isBase: index < baseProducts.length,
    })),
    total: { label: translator.t('PDF_TOTAL'), value: amountOf(sumVolumes(portions), context) },
  };
  return {
    heading: translator.t('PDF_CREAM'),
    products: portions.map((portion) => describePortion(portion, context)),
    jar: options.showVolume && portions.length > 0 ? jar : undefined,
    advice: adviceOf(comment, context),
  };
}

/** The cream, wash and care sections that are switched on and have something to say. */
export function describeSections(source: SheetSource): ProductSection[] {
  const { formula, options, translator } = source;
  const context = { ...source, format: printFormats(translator.locale) };
  const shelf = (heading: string, lines: ShelfLine[], comment: string): ProductSection => ({
    heading,
    products: lines.map((line) => describeShelfLine(line, context)),
    advice: adviceOf(comment, context),
  });

  const sections: ProductSection[] = [];
  if (options.showSpecialMixedProducts) sections.push(describeCream(context));
  if (options.showWashProducts) {
    sections.push(shelf(translator.t('PDF_WASH'), formula.washProducts, formula.washComment));
  }
  if (options.showReadyProducts) {
    sections.push(shelf(translator.t('PDF_CARE'), formula.readyProducts, formula.readyComment));
  }
  return sections.filter(({ products, advice }) => products.length > 0 || advice.value !== '');
}
