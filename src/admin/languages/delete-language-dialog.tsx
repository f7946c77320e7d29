import type { ReactNode } from 'react';
import { deleteLanguage } from '@/core/contract/languages';
import type { LocaleKey } from '@/core/domain/locale';
import { localeName } from '@/core/i18n/locale-names';
import { useLanguage } from '@/hooks/use-language';
import { Confirmation } from '../kit/confirmation';
import { useWrite } from '../kit/use-endpoint';

interface DeleteLanguageDialogProps {
  locale: LocaleKey;
  onClose: () => void;
}

export function DeleteLanguageDialog({ locale, onClose }: DeleteLanguageDialogProps): ReactNode {
  const { t, locale: shownIn } = useLanguage();
  const remove = useWrite(deleteLanguage);
  return (
    <Confirmation
      danger
      title={t('LANGUAGES_DELETE_QUESTION', { name: localeName(locale, shownIn) })}
      confirmLabel={t('ACTION_DELETE')}
      action={() => remove.mutateAsync({ query: { id: locale } })}
      failureTitle={t('LANGUAGES_NOT_DELETED')}
      onClose={onClose}
    >
      <p>{t('LANGUAGES_DELETE_TEXT')}</p>
    </Confirmation>
  );
}
