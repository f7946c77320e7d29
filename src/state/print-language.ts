import { lookupOrder, type LocaleKey } from '@/domain/locale';
import type { Language } from '@/i18n/context';
import { loadLanguage, readLanguageChoice } from './language';

/** The language of what a client takes home: hers, or the consultant's if the system lacks it. */
export async function loadPrintLanguage(wanted: LocaleKey | null | undefined): Promise<Language> {
  const choice = await readLanguageChoice();
  const order = wanted && choice.supported.includes(wanted) ? lookupOrder(wanted) : choice.order;
  return loadLanguage({ order, showsRawKeys: false }, ['interface', 'catalogue']);
}
