import { FINAL_FALLBACK, type LocaleKey } from '@/core/domain/locale';
import { inBatches } from '../db/sql';
import type { Tx } from '../db/tables';

/** Call it before texts are written. The translations of a changing English text keep what it said. */
export async function rememberSources(
  tx: Tx,
  texts: readonly { key: string; locale: LocaleKey; value: string }[],
): Promise<void> {
  const english = texts.filter(({ locale }) => locale === FINAL_FALLBACK);
  const next = new Map(english.map(({ key, value }) => [key, value]));
  const sources = tx
    .selectFrom('translations as source')
    .where('source.locale', '=', FINAL_FALLBACK);
  for (const keys of inBatches([...next.keys()])) {
    const stored = await sources.select(['key', 'value']).where('key', 'in', keys).execute();
    const changing = stored
      .filter(({ key, value }) => next.get(key) !== value)
      .map(({ key }) => key);
    if (changing.length === 0) continue;
    await tx
      .updateTable('translations')
      .set((eb) => ({
        writtenFor: eb
          .selectFrom('translations as source')
          .select('source.value')
          .where('source.locale', '=', FINAL_FALLBACK)
          .whereRef('source.key', '=', 'translations.key'),
      }))
      .where('key', 'in', changing)
      .where('locale', '!=', FINAL_FALLBACK)
      .where('writtenFor', 'is', null)
      .execute();
  }
}
