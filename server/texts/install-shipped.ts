import type { TextType } from '@/core/contract/text-types';
import { SHIPPED_CATALOGUES } from '@/core/i18n/shipped';
import { inBatches } from '@server/platform/db/sql';
import type { Tx } from '@server/platform/db/tables';
import { bumpTextsVersion } from '@server/platform/db/versions';
import { rememberSources } from '@server/platform/i18n/sources';

const TYPES_BY_AREA: Record<string, TextType> = {
  email: 'EMAIL',
  legal: 'LEGAL',
  pdf: 'PDF',
  safety: 'SAFETY',
};

/** Warnings and medical advice that ship with their own screens. */
const SAFETY_KEYS = [
  /^RECALL_(WARNING|DO_NOT_USE|CHECK_BOTTLE|CANNOT_FINISH)/,
  /^REACTION_(ADVICE|WARNING)/,
  /^(INGREDIENT_WARNING|LABEL_STRICTER_PRECAUTIONS|HANDOVER_(WITHDRAWN|SUNSCREEN))$/,
  /^PDF_(SEE_DOCTOR|AVOIDED|PRODUCT_RETIRED)$/,
];

const typeOf = (area: string, key: string): TextType =>
  SAFETY_KEYS.some((pattern) => pattern.test(key))
    ? 'SAFETY'
    : (TYPES_BY_AREA[area] ?? 'INTERFACE');

const SHIPPED_TEXTS = SHIPPED_CATALOGUES.flatMap(({ area, locale, texts }) =>
  Object.entries(texts).map(([key, value]) => ({ key, locale, value, type: typeOf(area, key) })),
);

async function installKeys(tx: Tx): Promise<boolean> {
  const stored = await tx.selectFrom('translationKeys').selectAll().execute();
  const storedTypes = new Map(stored.map(({ key, type }) => [key, type]));
  const changed = [...new Map(SHIPPED_TEXTS.map(({ key, type }) => [key, type]))]
    .filter(([key, type]) => storedTypes.get(key) !== type)
    .map(([key, type]) => ({ key, type }));
  for (const batch of inBatches(changed)) {
    await tx
      .insertInto('translationKeys')
      .values(batch)
      .onConflict((taken) =>
        taken.column('key').doUpdateSet((eb) => ({ type: eb.ref('excluded.type') })),
      )
      .execute();
  }
  return changed.length > 0;
}

async function installValues(tx: Tx): Promise<boolean> {
  const rows = await tx
    .selectFrom('translations')
    .select(['key', 'locale', 'value', 'edited'])
    .execute();
  const stored = new Map(rows.map((row) => [`${row.locale} ${row.key}`, row]));
  const changed = new Map(SHIPPED_TEXTS.map((text) => [`${text.locale} ${text.key}`, text]));
  for (const [name, { value }] of changed) {
    const row = stored.get(name);
    if (row && (row.edited || row.value === value)) changed.delete(name);
  }
  await rememberSources(tx, [...changed.values()]);
  for (const batch of inBatches([...changed.values()])) {
    await tx
      .insertInto('translations')
      .values(batch.map(({ key, locale, value }) => ({ key, locale, value, edited: 0 })))
      .onConflict((taken) =>
        taken.columns(['key', 'locale']).doUpdateSet((eb) => ({
          value: eb.ref('excluded.value'),
          isReviewed: 0,
          writtenFor: null,
          version: eb('translations.version', '+', 1),
        })),
      )
      .execute();
  }
  return changed.size > 0;
}

/** Adds this release's keys, and updates the texts that nobody has edited. */
export async function installShippedTexts(tx: Tx, now: Date): Promise<void> {
  const keysChanged = await installKeys(tx);
  const valuesChanged = await installValues(tx);
  if (keysChanged || valuesChanged) await bumpTextsVersion(tx, now);
}
