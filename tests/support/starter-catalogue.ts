import * as v from 'valibot';
import type {
  Catalogue,
  IndicatorCategory,
  JarSize,
  ProductKind,
} from '@/core/domain/catalogue/catalogue';
import { SafetyDataSchema } from '@/core/domain/catalogue/safety-data';
import { UsageDataSchema } from '@/core/domain/catalogue/usage-data';
import actives from '@server/catalogue/starter/data/actives.json';
import bases from '@server/catalogue/starter/data/bases.json';
import care from '@server/catalogue/starter/data/care.json';
import cautions from '@server/catalogue/starter/data/cautions.json';
import cleansers from '@server/catalogue/starter/data/cleansers.json';
import colour from '@server/catalogue/starter/data/colour.json';
import indicators from '@server/catalogue/starter/data/indicators.json';
import safety from '@server/catalogue/starter/data/safety.json';
import substances from '@server/catalogue/starter/data/substances.json';
import { starterUsage } from '@server/catalogue/starter/usage';
import { catalogueOf, indicator, product } from './sample-catalogue';

interface SafetyRow {
  cautions: string[];
  maxSharePercent?: number;
  conflicts?: string[];
  strengths?: Record<string, number>;
}

const products = [...bases, ...actives, ...cleansers, ...care, ...colour];

const idIn = (rows: { slug: string }[]) => (slug: string) => {
  const index = rows.findIndex((row) => row.slug === slug);
  if (index < 0) throw new Error(`The starter catalogue has no "${slug}"`);
  return index + 1;
};

export const starterId = {
  product: idIn(products),
  indicator: idIn(indicators),
  caution: idIn(cautions),
  substance: idIn(substances),
};

function safetyOf(slug: string) {
  const row: SafetyRow = safety[slug as keyof typeof safety];
  return v.parse(SafetyDataSchema, {
    assessed: true,
    cautionIds: row.cautions.map(starterId.caution),
    maxSharePercent: row.maxSharePercent,
    conflictIds: row.conflicts?.map(starterId.product),
    strengths: Object.entries(row.strengths ?? {}).map(([substance, percent]) => ({
      substanceId: starterId.substance(substance),
      percent,
    })),
  });
}

const numbered = <Row extends { slug: string }>(rows: Row[]) =>
  new Map(rows.map((row, index) => [index + 1, { ...row, id: index + 1, nameKey: row.slug }]));

/** The starter files as the rules see them, without a server. Each name key is the slug. */
export const starterCatalogue: Catalogue = {
  ...catalogueOf(
    products.map((row) =>
      product(starterId.product(row.slug), row.kind as ProductKind, {
        nameKey: row.slug,
        jarSizes: 'jarSizes' in row ? (row.jarSizes as JarSize[]) : [],
        scores: Object.fromEntries(
          Object.entries(row.scores).map(([slug, score]) => [starterId.indicator(slug), score]),
        ),
        safety: safetyOf(row.slug),
        usage: v.parse(UsageDataSchema, starterUsage(row.slug)),
      }),
    ),
    indicators.map((row) =>
      indicator(starterId.indicator(row.slug), {
        nameKey: row.slug,
        category: row.category as IndicatorCategory,
      }),
    ),
  ),
  cautions: numbered(cautions),
  substances: numbered(substances),
};

export const starterProduct = (slug: string) =>
  [...starterCatalogue.products.values()][starterId.product(slug) - 1];
