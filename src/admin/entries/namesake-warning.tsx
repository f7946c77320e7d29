import type { ReactNode } from 'react';
import { useWatch, type Control } from 'react-hook-form';
import { getOutline, type EntrySummary } from '@/core/contract/entries';
import { FINAL_FALLBACK, type LocaleKey } from '@/core/domain/locale';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { useRead } from '../kit/use-endpoint';
import type { EntryValues } from './entry-values';

export type EntryList = 'products' | 'indicators';

interface NamesakeWarningProps {
  control: Control<EntryValues>;
  list: EntryList;
  locale: LocaleKey;
}

const folded = (name: string): string => name.trim().replace(/\s+/g, ' ').toLowerCase();

/** Warns where consultants who read this language would see two cards of one name. */
export function NamesakeWarning({ control, list, locale }: NamesakeWarningProps): ReactNode {
  const { t } = useLanguage();
  const [ownId, typed] = useWatch({ control, name: ['id', `names.${locale}`] });
  const { data } = useRead(getOutline, {
    query: { locale, fallback: FINAL_FALLBACK },
    enabled: Boolean(typed),
  });
  const isTwin = ({ id, name, enabled }: EntrySummary): boolean =>
    enabled && id !== ownId && folded(name) === folded(typed);
  if (!typed || !data?.[list].some(isTwin)) return null;
  return <Alert tone="warning">{t('ENTRY_NAMESAKE')}</Alert>;
}
