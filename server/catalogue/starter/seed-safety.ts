import { entryTextKey, type TermTable } from '@/core/contract/public-texts';
import { toPpm } from '@/core/domain/share';
import { flag } from '@server/platform/db/sql';
import type { Tx } from '@server/platform/db/tables';
import cautions from './data/cautions.json';
import precautions from './data/precautions.json';
import safety from './data/safety.json';
import substances from './data/substances.json';
import { idsBySlug, type IdOf } from './ids';
import { starterPrecautions, starterUsage } from './usage';

type ByLocale = Record<string, string>;

/** All by slug. */
interface StarterSafety {
  cautions: string[];
  maxSharePercent?: number;
  conflicts?: string[];
  strengths?: Record<string, number>;
}

export const SAFETY: Record<string, StarterSafety> = safety;
const SENTENCES: Record<string, ByLocale> = precautions;

async function insertTexts(tx: Tx, texts: { key: string; values: ByLocale }[]): Promise<void> {
  const keys = texts.map(({ key }) => ({ key, type: 'SAFETY' as const }));
  await tx.insertInto('translationKeys').values(keys).execute();
  const rows = texts.flatMap(({ key, values }) =>
    Object.entries(values).map(([locale, value]) => ({ key, locale, value, edited: 0 as const })),
  );
  await tx.insertInto('translations').values(rows).execute();
}

async function insertTerms(
  tx: Tx,
  table: TermTable,
  terms: { slug: string; names: ByLocale; limitPercent?: number; passes?: boolean }[],
): Promise<IdOf> {
  const rows = [];
  for (const { slug, names, limitPercent = 0, passes = false } of terms) {
    const insert =
      table === 'caution'
        ? tx
            .insertInto('cautions')
            .values({ passes: flag(passes) })
            .returning('id')
        : tx
            .insertInto('substances')
            .values({ limitPpm: toPpm(limitPercent) })
            .returning('id');
    const { id } = await insert.executeTakeFirstOrThrow();
    rows.push({ id, starterSlug: slug, key: entryTextKey(table, id, 'name'), values: names });
  }
  await insertTexts(tx, rows);
  return idsBySlug(rows);
}

/** One sentence a line, so that a label can drop those that several products share. */
export function joinSentences(slugs: string[]): ByLocale {
  const joined: ByLocale = {};
  for (const [locale, sentence] of slugs.flatMap((slug) => Object.entries(SENTENCES[slug] ?? {}))) {
    joined[locale] = joined[locale] ? `${joined[locale]}\n${sentence}` : sentence;
  }
  return joined;
}

/** Adds the cautions and the limited substances, and each starter product's safety and usage. */
export async function seedSafetyData(tx: Tx, productId: IdOf): Promise<void> {
  const cautionId = await insertTerms(tx, 'caution', cautions);
  const substanceId = await insertTerms(tx, 'substance', substances);
  const texts = [];
  const conflicts = [];
  for (const [slug, row] of Object.entries(SAFETY)) {
    const id = productId(slug);
    const sentences = starterPrecautions(slug);
    const assessment = {
      assessed: true,
      cautionIds: row.cautions.map(cautionId),
      maxSharePercent: row.maxSharePercent,
      strengths: Object.entries(row.strengths ?? {}).map(([substance, percent]) => ({
        substanceId: substanceId(substance),
        percent,
      })),
    };
    const columns = {
      safety: JSON.stringify(assessment),
      usage: JSON.stringify(starterUsage(slug)),
    };
    await tx.updateTable('products').set(columns).where('id', '=', id).execute();
    for (const other of row.conflicts ?? [])
      conflicts.push({ productId: id, otherId: productId(other) });
    const key = entryTextKey('product', id, 'precautions');
    if (sentences.length > 0) texts.push({ key, values: joinSentences(sentences) });
  }
  await tx.insertInto('conflicts').values(conflicts).execute();
  await insertTexts(tx, texts);
}
