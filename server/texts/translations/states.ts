import { isEntryTextKey } from '@/core/contract/public-texts';
import type { TextState, TextType } from '@/core/contract/text-types';
import type { TextFilter } from '@/core/contract/translations';
import { FINAL_FALLBACK, type LocaleKey } from '@/core/domain/locale';
import { isStarterText } from '@server/catalogue/starter/texts';
import type { Db, Row } from '@server/platform/db/tables';
import { isBackOfficeKey, isTemplate, originalText } from './originals';

type Text = Row<'translations'>;

/** The databases collate differently, and neither puts product.2 before product.10. */
const KEY_ORDER = new Intl.Collator('en', { numeric: true });

const isAsShipped = ({ key, locale, value, isReviewed }: Text): boolean =>
  !isReviewed && value === originalText(key, locale);

/** The English text that a translation was written for, if that has changed since. */
export function formerSourceOf(text: Text, source: string): string | undefined {
  if (text.locale === FINAL_FALLBACK) return undefined;
  const former = isAsShipped(text) ? originalText(text.key, FINAL_FALLBACK) : text.writtenFor;
  return former && former !== source ? former : undefined;
}

export function stateOf(text: Text | undefined, source: string): TextState {
  if (!text?.value || isTemplate(text.key, text.locale, text.value)) return 'missing';
  if (formerSourceOf(text, source)) return 'outdated';
  const isStarter = !text.isReviewed && isEntryTextKey(text.key) && isStarterText(text.value);
  return isStarter || isAsShipped(text) ? 'model' : 'reviewed';
}

/** One key in one language. */
export interface Standing {
  key: string;
  type: TextType;
  source: Text | undefined;
  text: Text | undefined;
  state: TextState;
}

/** Every key, in order. */
export async function readStandings(db: Db, locale: LocaleKey): Promise<Standing[]> {
  const keys = await db.selectFrom('translationKeys').selectAll().execute();
  const rows = await db
    .selectFrom('translations')
    .selectAll()
    .where('locale', 'in', [FINAL_FALLBACK, locale])
    .execute();
  const texts = new Map(rows.map((row) => [`${row.locale} ${row.key}`, row]));
  return keys
    .sort((one, other) => KEY_ORDER.compare(one.key, other.key))
    .map(({ key, type }) => {
      const [source, text] = [texts.get(`${FINAL_FALLBACK} ${key}`), texts.get(`${locale} ${key}`)];
      return { key, type, source, text, state: stateOf(text, source?.value ?? '') };
    });
}

const isListed = (value: string, list: string | undefined): boolean =>
  list?.split(',').includes(value) ?? true;

export const passes = ({ key, type, state }: Standing, filter: TextFilter): boolean =>
  isListed(type, filter.types) &&
  isListed(state, filter.states) &&
  !(filter.seenIn && isBackOfficeKey(key));
