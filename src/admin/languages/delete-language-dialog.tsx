import type { ReactNode } from 'react';
import { faultOfError, isRefusal } from '@/api/errors';
import { deleteLanguage } from '@/contract/languages';
import type { LocaleKey } from '@/domain/locale';
import { useLanguage } from '@/i18n/context';
import { localeName } from '@/i18n/locale-names';
import { Alert } from '@/ui/alert';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { useWrite } from '../kit/use-endpoint';

interface DeleteLanguageDialogProps {
  locale: LocaleKey;
  onClose: () => void;
}

export function DeleteLanguageDialog({ locale, onClose }: DeleteLanguageDialogProps): ReactNode {
  const { t, describeFault, locale: shownIn } = useLanguage();
  const { mutate, isPending, error } = useWrite(deleteLanguage);
  const faults = isRefusal(error) ? error.body.errorDataList : [faultOfError(error)];
  return (
    <ConfirmDialog
      danger
      title={t('LANGUAGES_DELETE_QUESTION', { name: localeName(locale, shownIn) })}
      confirmLabel={t('ACTION_DELETE')}
      busy={isPending}
      onConfirm={() => mutate({ query: { id: locale } }, { onSuccess: onClose })}
      onClose={onClose}
    >
      {t('LANGUAGES_DELETE_TEXT')}
      {error && (
        <Alert tone="danger" title={t('LANGUAGES_NOT_DELETED')}>
          {faults.map((fault) => (
            <p key={fault.translationKey}>{describeFault(fault)}</p>
          ))}
        </Alert>
      )}
    </ConfirmDialog>
  );
}
