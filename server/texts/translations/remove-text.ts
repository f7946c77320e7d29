import type { QueryOf } from '@/core/contract/endpoint';
import { isEntryTextKey } from '@/core/contract/public-texts';
import type { removeText } from '@/core/contract/translations';
import { FINAL_FALLBACK, type LocaleKey } from '@/core/domain/locale';
import type { Caller } from '@server/platform/access/caller';
import type { Row, Tx } from '@server/platform/db/tables';
import { bumpTextsVersion } from '@server/platform/db/versions';
import { refuse } from '@server/platform/http/api-error';
import { rememberSources } from '@server/platform/i18n/sources';
import { isCustomKey, originalText } from './originals';
import { markEntryEdited, mayEdit, requireTranslator } from './save-text';

type Text = Row<'translations'>;

async function removeKey(tx: Tx, caller: Caller, key: string, locales: LocaleKey[]): Promise<void> {
  if (!isCustomKey(key)) refuse('IN_USE', 'ERROR_TEXT_KEY_NEEDED');
  if (caller.role !== 'ADMIN')
    for (const locale of locales) await requireTranslator(tx, caller, locale);
  await tx.deleteFrom('translationKeys').where('key', '=', key).execute();
}

async function clearText(tx: Tx, { key, locale, version }: Text, texts: Text[]): Promise<void> {
  const value = originalText(key, locale);
  if (value !== undefined) {
    await rememberSources(tx, [{ key, locale, value }]);
    const shipped = {
      value,
      edited: 0,
      isReviewed: 0,
      writtenFor: null,
      version: version + 1,
    } as const;
    await tx
      .updateTable('translations')
      .set(shipped)
      .where((eb) => eb.and({ key, locale }))
      .execute();
    return;
  }
  const hasEnglish = texts.some((text) => text.locale === FINAL_FALLBACK);
  if (locale === FINAL_FALLBACK || !hasEnglish) refuse('IN_USE', 'ERROR_TEXT_NO_FALLBACK');
  await tx
    .deleteFrom('translations')
    .where((eb) => eb.and({ key, locale }))
    .execute();
}

export async function removeTextOrKey(
  tx: Tx,
  { key, locale, version }: QueryOf<typeof removeText>,
  { caller, now }: { caller: Caller; now: Date },
): Promise<void> {
  const known = await tx
    .selectFrom('translationKeys')
    .select('type')
    .where('key', '=', key)
    .executeTakeFirst();
  if (!mayEdit(caller, (known ?? refuse('NOT_FOUND')).type))
    refuse('FORBIDDEN', 'ERROR_TEXT_TYPE_FORBIDDEN');
  const texts = await tx.selectFrom('translations').selectAll().where('key', '=', key).execute();
  if (locale) {
    await requireTranslator(tx, caller, locale);
    const stored = texts.find((text) => text.locale === locale) ?? refuse('NOT_FOUND');
    if ((version ?? stored.version) !== stored.version) refuse('STALE');
    await clearText(tx, stored, texts);
    if (isEntryTextKey(key)) await markEntryEdited(tx, key, now);
  } else {
    await removeKey(
      tx,
      caller,
      key,
      texts.map((text) => text.locale),
    );
  }
  await bumpTextsVersion(tx, now);
}
