import { lookupOrder, type LocaleKey } from '@/core/domain/locale';
import { loadLanguage, readLanguageChoice } from './language';
import type { Language } from './use-language';

/** The language of the label and the sheet: the client's if supported, or else the consultant's. */
export async function loadPrintLanguage(wanted: LocaleKey | null | undefined): Promise<Language> {
  const choice = await readLanguageChoice();
  const order = wanted && choice.supported.includes(wanted) ? lookupOrder(wanted) : choice.order;
  return loadLanguage({ order, showsRawKeys: false }, ['interface', 'catalogue']);
}
