import { MAX_DESCRIPTION_LENGTH, MAX_NAME_LENGTH } from '@/core/contract/entries';
import type { Fault } from '@/core/contract/errors';
import { isEntryTextKey } from '@/core/contract/public-texts';
import type { TextType } from '@/core/contract/text-types';
import {
  ADMIN_ONLY_TYPES,
  MAX_TEXT_LENGTH,
  type TextSave,
  type TextSource,
} from '@/core/contract/translations';
import { FINAL_FALLBACK, toLocaleKey, type LocaleKey } from '@/core/domain/locale';
import { checkMessage } from '@/core/i18n/message-check';
import { markEdited } from '@server/catalogue/entries/entries';
import { markTermEdited } from '@server/catalogue/safety/terms';
import type { Caller } from '@server/platform/access/caller';
import { flag, inBatches } from '@server/platform/db/sql';
import type { Db, Row, Tx } from '@server/platform/db/tables';
import { bumpCatalogueVersion, bumpTextsVersion } from '@server/platform/db/versions';
import { ApiError, refuse } from '@server/platform/http/api-error';
import { requireLanguages } from '@server/platform/i18n/languages';
import { rememberSources } from '@server/platform/i18n/sources';
import { originalText } from './originals';
import { readAllowedLocales } from './queries';
import { findTakenNames } from './term-names';

export function readText(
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

export async function requireTranslator(tx: Db, caller: Caller, locale: LocaleKey): Promise<void> {
  await requireLanguages(tx, { locale });
  if (!(await readAllowedLocales(tx, caller)).includes(locale)) {
    refuse('FORBIDDEN', 'ERROR_TEXT_LOCALE_FORBIDDEN', { param: locale });
  }
}

export const mayEdit = ({ role }: Caller, type: TextType): boolean =>
  role === 'ADMIN' || !ADMIN_ONLY_TYPES.includes(type);

type NewText = Pick<Row<'translations'>, 'key' | 'locale' | 'value'>;

function lengthLimitOf(key: string): number {
  if (!isEntryTextKey(key)) return MAX_TEXT_LENGTH;
  return key.endsWith('.name') ? MAX_NAME_LENGTH : MAX_DESCRIPTION_LENGTH;
}

/** The one check for the editor and for a translator's file. */
export function faultOfText(
  { key, locale, value }: NewText,
  english: string | undefined,
): Fault | undefined {
  const limit = lengthLimitOf(key);
  if (value.length > limit) return { translationKey: 'ERROR_TOO_LONG', param: String(limit) };
  if (isEntryTextKey(key)) return undefined;
  // The shipped English text names the values that the code fills in. A custom key sets its own.
  const custom = locale === FINAL_FALLBACK ? undefined : english;
  return checkMessage(value, originalText(key, FINAL_FALLBACK) ?? custom);
}

/** As after a save in its editor, no release corrects the entry any more, and open editors are stale. */
export async function markEntryEdited(tx: Tx, key: string, now: Date): Promise<void> {
  const [table, id] = key.split('.');
  if (table === 'caution' || table === 'substance') await markTermEdited(tx, table, Number(id));
  else await markEdited(tx, table === 'product' ? 'product' : 'indicator', [Number(id)]);
  await bumpCatalogueVersion(tx, now);
}

export interface TextWrite extends NewText {
  comment: string;
  /** The row that it replaces. */
  stored: Row<'translations'> | undefined;
  /** The English text that it translates, if that is not today's. */
  writtenFor?: string;
}

/** Stores texts that a person has written or confirmed. */
export async function storeTexts(tx: Tx, texts: TextWrite[], now: Date): Promise<void> {
  await rememberSources(tx, texts);
  const rows = texts.map(({ stored, writtenFor = null, ...text }) => ({
    ...text,
    writtenFor,
    version: (stored?.version ?? 0) + 1,
    isReviewed: flag(true),
    // A text that is put back as it shipped follows later releases again.
    edited: flag(text.value !== originalText(text.key, text.locale)),
  }));
  for (const batch of inBatches(rows)) {
    await tx
      .insertInto('translations')
      .values(batch)
      .onConflict((taken) =>
        taken.columns(['key', 'locale']).doUpdateSet((eb) => ({
          value: eb.ref('excluded.value'),
          comment: eb.ref('excluded.comment'),
          version: eb.ref('excluded.version'),
          edited: eb.ref('excluded.edited'),
          isReviewed: eb.ref('excluded.isReviewed'),
          writtenFor: eb.ref('excluded.writtenFor'),
        })),
      )
      .execute();
  }
  for (const { key, value, stored } of texts) {
    if (isEntryTextKey(key) && value !== stored?.value) await markEntryEdited(tx, key, now);
  }
  await bumpTextsVersion(tx, now);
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
  if (!mayEdit(caller, textType)) refuse('FORBIDDEN', 'ERROR_TEXT_TYPE_FORBIDDEN');
  const stored = await readText(tx, key, locale);
  if (stored && (text.version ?? stored.version) !== stored.version) refuse('STALE');
  const fault = faultOfText(
    { key, locale, value },
    (await readText(tx, key, FINAL_FALLBACK))?.value,
  );
  if (fault) throw new ApiError('INVALID', { ...fault, field: 'value' });
  const taken = (await findTakenNames(tx, locale, new Map([[key, value]]))).get(key);
  if (taken) throw new ApiError('DUPLICATE', { ...taken, field: 'value' });

  await storeTexts(tx, [{ key, locale, value, comment, stored }], now);
  return {
    key,
    locale: text.locale,
    textType,
    value,
    comment,
    version: (stored?.version ?? 0) + 1,
  };
}
