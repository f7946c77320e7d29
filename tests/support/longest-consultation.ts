import * as v from 'valibot';
import type { Catalogue, CatalogueEntry, ProductKind } from '@/core/domain/catalogue/catalogue';
import { DEFAULT_PDF_OPTIONS, FormulaContentSchema } from '@/core/domain/formula/formula';
import type { SHIPPED_LOCALES } from '@/core/domain/locale';
import { checkFormula } from '@/core/domain/safety/check-formula';
import { SHIPPED_CATALOGUES } from '@/core/i18n/shipped';
import { createTranslator } from '@/core/i18n/translator';
import actives from '@server/catalogue/starter/data/actives.json';
import bases from '@server/catalogue/starter/data/bases.json';
import care from '@server/catalogue/starter/data/care.json';
import cautions from '@server/catalogue/starter/data/cautions.json';
import cleansers from '@server/catalogue/starter/data/cleansers.json';
import indicators from '@server/catalogue/starter/data/indicators.json';
import precautions from '@server/catalogue/starter/data/precautions.json';
import usage from '@server/catalogue/starter/data/usage.json';
import { authorWith, pdfInput } from './pdf-input';
import { starterCatalogue } from './starter-catalogue';

type Locale = (typeof SHIPPED_LOCALES)[number];

function starterTexts(locale: Locale): Record<string, string> {
  const entries = [...bases, ...actives, ...cleansers, ...care, ...indicators];
  return Object.fromEntries([
    ...entries.flatMap(({ slug, texts }) => [
      [slug, texts[locale].name],
      [`${slug}.about`, texts[locale].description],
    ]),
    ...cautions.map(({ slug, names }) => [slug, names[locale]]),
    ...Object.entries(usage).map(([slug, row]) => [
      `${slug}.precautions`,
      row.precautions.map((key) => precautions[key as keyof typeof precautions][locale]).join('\n'),
    ]),
  ]);
}

const catalogue: Catalogue = {
  ...starterCatalogue,
  illustrative: true,
  products: new Map(
    [...starterCatalogue.products].map(([id, product]) => [
      id,
      {
        ...product,
        descriptionKey: `${product.nameKey}.about`,
        usage: product.usage && {
          ...product.usage,
          precautionsKey: `${product.nameKey}.precautions`,
        },
      },
    ]),
  ),
};

/** The starter catalogue with its texts in a language. */
export const starterWording = (locale: Locale) => ({
  catalogue,
  translator: createTranslator([
    ...SHIPPED_CATALOGUES.filter((shipped) => shipped.locale === locale),
    { locale, texts: starterTexts(locale) },
  ]),
});

/** A consultation made of the starter entries with the longest names in a language. */
export function longestConsultation(locale: Locale) {
  const { translator } = starterWording(locale);
  const lengthOf = (entry: CatalogueEntry) => translator.nameOf(entry).length;
  const longest = (entries: CatalogueEntry[], count: number) =>
    entries.toSorted((one, other) => lengthOf(other) - lengthOf(one)).slice(0, count);
  const lines = (kind: ProductKind, count: number, volume: number) => {
    const ofKind = [...catalogue.products.values()].filter((product) => product.kind === kind);
    return longest(ofKind, count).map(({ id }) => ({ productId: id, volume }));
  };
  const all = [...catalogue.indicators.values()];
  const diseases = all.filter(({ category }) => category === 'DISEASE');
  const others = all.filter(({ category }) => category !== 'DISEASE');

  const content = v.parse(FormulaContentSchema, {
    skinIndicatorWithPriorityDtos: [...longest(others, 3), ...longest(diseases, 1)].map(
      ({ id }) => ({ skinIndicatorId: id }),
    ),
    specialMixedProducts: {
      baseProducts: lines('BASE', 1, 38),
      activeProducts: lines('ACTIVE', 4, 3),
    },
    washProducts: lines('CLEANING', 1, 0),
    readyProducts: lines('CARE', 2, 0),
  });
  const client = {
    name: 'Małgorzata Żółkiewska-Großmüller de la Peña y Núñez',
    cautionIds: [...(catalogue.cautions?.keys() ?? [])].slice(0, 1),
    avoidedProductIds: content.washProducts.map(({ productId }) => productId),
  };
  const acknowledgements = checkFormula(content, catalogue, client).warnings;
  const author = authorWith({
    companyName: 'Gabinet Kosmetologii Estetycznej „Źródło Piękna”',
    companyAddressLine1: 'ul. Świętego Andrzeja Boboli 128/14',
    companyAddressLine3: '43-300 Bielsko-Biała',
  });
  const { fonts, formula: saved } = pdfInput();
  const formula = { ...saved, ...content, acknowledgements };
  return { formula, options: DEFAULT_PDF_OPTIONS, catalogue, client, author, translator, fonts };
}
