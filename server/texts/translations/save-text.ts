import { MAX_DESCRIPTION_LENGTH, MAX_NAME_LENGTH } from '@/core/contract/entries';
import { isEntryTextKey } from '@/core/contract/public-texts';
import type { TextType } from '@/core/contract/text-types';
import { ADMIN_ONLY_TYPES, type TextSave, type TextSource } from '@/core/contract/translations';
import { FINAL_FALLBACK, toLocaleKey, type LocaleKey } from '@/core/domain/locale';
import { checkMessage } from '@/core/i18n/message-check';
import { markEdited } from '@server/catalogue/entries/entries';
import { markTermEdited } from '@server/catalogue/safety/terms';
import type { Caller } from '@server/platform/access/caller';
import { flag } from '@server/platform/db/sql';
import type { Row, Tx } from '@server/platform/db/tables';
import { bumpCatalogueVersion, bumpTextsVersion } from '@server/platform/db/versions';
import { ApiError, refuse } from '@server/platform/http/api-error';
import { requireLanguages } from '@server/platform/i18n/languages';
import { originalText } from './originals';
import { readAllowedLocales } from './queries';

function readText(
  tx: Tx,
  key: string,
  locale: LocaleKey,
): Promise<Row<'translations'> | undefined> {
  return tx
    .selectFrom('translations')
    .selectAll()
    .where('key', '=', key)
    .where('locale', '=', locale)
    .executeTakeFirst();
}

/** A key that exists keeps its type, whatever the request claims. */
async function findOrCreateKey(tx: Tx, { key, textType, isNewKey }: TextSave): Promise<TextType> {
  const stored = await tx
    .selectFrom('translationKeys')
    .select('type')
    .where('key', '=', key)
    .executeTakeFirst();
  if (stored && isNewKey) refuse('DUPLICATE', 'ERROR_TEXT_KEY_TAKEN', { field: 'key' });
  if (stored) return stored.type;
  if (isEntryTextKey(key)) refuse('INVALID', 'ERROR_TEXT_KEY_RESERVED', { field: 'key' });
  await tx.insertInto('translationKeys').values({ key, type: textType }).execute();
  return textType;
}

async function requireTranslator(tx: Tx, caller: Caller, locale: LocaleKey): Promise<void> {
  await requireLanguages(tx, { locale });
  if (!(await readAllowedLocales(tx, caller)).includes(locale)) {
    refuse('FORBIDDEN', 'ERROR_TEXT_LOCALE_FORBIDDEN', { param: locale });
  }
}

/** The shipped English text names the values that the code fills in. A custom key sets its own. */
async function readSource(tx: Tx, { key, locale }: TextSave): Promise<string | undefined> {
  const shipped = originalText(key, FINAL_FALLBACK);
  if (shipped !== undefined || toLocaleKey(locale) === FINAL_FALLBACK) return shipped;
  return (await readText(tx, key, FINAL_FALLBACK))?.value;
}

async function requireSoundValue(tx: Tx, text: TextSave): Promise<void> {
  if (isEntryTextKey(text.key)) {
    const limit = text.key.endsWith('.name') ? MAX_NAME_LENGTH : MAX_DESCRIPTION_LENGTH;
    if (text.value.length <= limit) return;
    refuse('INVALID', 'ERROR_TOO_LONG', { field: 'value', param: String(limit) });
  }
  const fault = checkMessage(text.value, await readSource(tx, text));
  if (fault) throw new ApiError('INVALID', { ...fault, field: 'value' });
}

/** As after a save in its editor, the entry is no longer the starter's, and open editors are stale. */
async function markEntryEdited(tx: Tx, key: string, now: Date): Promise<void> {
  const [table, id] = key.split('.');
  if (table === 'caution' || table === 'substance') await markTermEdited(tx, table, Number(id));
  else await markEdited(tx, table === 'product' ? 'product' : 'indicator', [Number(id)]);
  await bumpCatalogueVersion(tx, now);
}

export async function saveText(
  tx: Tx,
  text: TextSave,
  { caller, now }: { caller: Caller; now: Date },
): Promise<TextSource> {
  const { key, value, comment } = text;
  const locale = toLocaleKey(text.locale);
  await requireTranslator(tx, caller, locale);
  const textType = await findOrCreateKey(tx, text);
  if (caller.role !== 'ADMIN' && ADMIN_ONLY_TYPES.includes(textType)) {
    refuse('FORBIDDEN', 'ERROR_TEXT_TYPE_FORBIDDEN');
  }
  const stored = await readText(tx, key, locale);
  if (stored && (text.version ?? stored.version) !== stored.version) refuse('STALE');
  await requireSoundValue(tx, text);

  const version = (stored?.version ?? 0) + 1;
  // A text that is put back as it shipped follows later releases again.
  const columns = { value, comment, version, edited: flag(value !== originalText(key, locale)) };
  await tx
    .insertInto('translations')
    .values({ key, locale, ...columns })
    .onConflict((taken) => taken.columns(['key', 'locale']).doUpdateSet(columns))
    .execute();
  if (isEntryTextKey(key) && value !== stored?.value) await markEntryEdited(tx, key, now);
  await bumpTextsVersion(tx, now);
  return { key, locale: text.locale, textType, value, comment, version };
}
