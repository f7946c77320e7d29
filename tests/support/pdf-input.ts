import * as v from 'valibot';
import type { PdfUserInfo, User } from '@/core/contract/user';
import type { Indicator, Product } from '@/core/domain/catalogue/catalogue';
import { DEFAULT_PDF_OPTIONS, FormulaContentSchema } from '@/core/domain/formula/formula';
import { SHIPPED_CATALOGUES } from '@/core/i18n/shipped';
import { createTranslator, type Translator } from '@/core/i18n/translator';
import { embeddedFonts } from '@/core/pdf/fonts-embedded';
import type { FormulaPdfInput } from '@/core/pdf/formula-pdf';

export const IDS = { base: 1, retinol: 2, milk: 3, sunscreen: 4, retired: 5, unoffered: 6 };
export const CONDITION_IDS = { dry: 1, wrinkles: 2, retired: 3 };

const entry = (id: number, name: string) => ({
  id,
  nameKey: name,
  descriptionKey: `About ${name}.`,
  searchLinks: {},
  retired: false,
});

function product(id: number, name: string, details: Partial<Product>): Product {
  return { ...entry(id, name), kind: 'CARE', inOffer: true, jarSizes: [], scores: {}, ...details };
}

const PRODUCTS = [
  product(IDS.base, 'Light emulsion', { kind: 'BASE' }),
  product(IDS.retinol, 'Retinol', { kind: 'ACTIVE', scores: { 1: -4, 2: 10 } }),
  product(IDS.milk, 'Gentle milk', { kind: 'CLEANING' }),
  product(IDS.sunscreen, 'Sunscreen', {}),
  product(IDS.retired, 'Old balm', { retired: true, inOffer: false }),
  product(IDS.unoffered, 'Rare oil', { inOffer: false }),
];

const INDICATORS: Indicator[] = [
  { ...entry(CONDITION_IDS.dry, 'Dry skin'), category: 'CONDITION' },
  { ...entry(CONDITION_IDS.wrinkles, 'Wrinkles'), category: 'DAMAGE' },
  { ...entry(CONDITION_IDS.retired, 'Freckles'), category: 'CONDITION', retired: true },
];

/** The shipped texts of a locale. Each catalogue entry's key is its own text. */
export function translatorFor(locale: string): Translator {
  const keys = [...PRODUCTS, ...INDICATORS].flatMap((one) => [one.nameKey, one.descriptionKey]);
  return createTranslator([
    ...SHIPPED_CATALOGUES.filter((catalogue) => catalogue.locale === locale),
    { locale, texts: Object.fromEntries(keys.map((key) => [key, key])) },
  ]);
}

export function authorWith(company: Partial<PdfUserInfo>): User {
  const locale = { language: 'en', country: 'GB' };
  return {
    id: 1,
    version: 0,
    email: 'anna@example.com',
    name: 'Anna',
    surname: 'Nowak',
    phoneNo: '',
    companyName: 'Nowak Ltd',
    customerId: '',
    preferredLocale: locale,
    fallbackLocale: locale,
    enabled: true,
    mustResetPassword: false,
    pdfUserInfo: {
      id: 1,
      version: 0,
      companyName: 'Linden Salon',
      companyPhoneNo: '555 0100',
      email: 'salon@example.com',
      companyAddressLine1: '12 Linden Lane',
      companyAddressLine2: '',
      companyAddressLine3: 'Kraków',
      logo: null,
      ...company,
    },
  };
}

/** A usual consultation, with the given parts of its formula replaced. */
export function pdfInput(changes: v.InferInput<typeof FormulaContentSchema> = {}): FormulaPdfInput {
  const content = v.parse(FormulaContentSchema, {
    skinIndicatorWithPriorityDtos: [
      { skinIndicatorId: CONDITION_IDS.dry, priority: 'LOW' },
      { skinIndicatorId: CONDITION_IDS.wrinkles, priority: 'HIGH' },
    ],
    specialMixedProducts: {
      comment: 'Keep it cool.',
      baseProducts: [{ productId: IDS.base, volume: 44 }],
      activeProducts: [{ productId: IDS.retinol, volume: 1.5 }],
    },
    washProducts: [{ productId: IDS.milk, comment: 'Rinse well.' }],
    washComment: 'Twice a day.',
    readyProducts: [{ productId: IDS.sunscreen, volume: 30 }],
    readyComment: 'Every morning.',
    ...changes,
  });
  return {
    formula: {
      ...content,
      id: 17,
      uuid: '0b6f7c1e-5d0a-4a53-9a55-0c3f1f6f2a10',
      // In local time, as the sheet prints it.
      modifiedDate: new Date(2026, 2, 2, 12).toISOString(),
    },
    options: DEFAULT_PDF_OPTIONS,
    catalogue: {
      products: new Map(PRODUCTS.map((one) => [one.id, one])),
      indicators: new Map(INDICATORS.map((one) => [one.id, one])),
      illustrative: false,
    },
    author: authorWith({}),
    translator: translatorFor('en_GB'),
    fonts: embeddedFonts,
  };
}
