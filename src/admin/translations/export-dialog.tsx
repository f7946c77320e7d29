import { useState, type ReactNode } from 'react';
import { exportTexts, TEXT_FILE_FORMATS, textFileName } from '@/core/contract/translation-files';
import type { LocaleKey } from '@/core/domain/locale';
import { useAccount } from '@/hooks/account';
import { useLanguage } from '@/hooks/use-language';
import { Dialog } from '@/ui/dialog';
import { SelectField } from '@/ui/select-field';
import { Switch } from '@/ui/switch';
import { ExportButton } from '../import/export-buttons';
import { FILE_DEADLINE_MS as deadlineMs } from '../import/use-import';
import { LocaleOptions } from './locale-options';

export interface TextFileDialogProps {
  locales: readonly LocaleKey[];
  firstChoice: LocaleKey;
  onClose: () => void;
}

export function ExportDialog({ locales, firstChoice, onClose }: TextFileDialogProps): ReactNode {
  const { t } = useLanguage();
  const { api } = useAccount();
  const [locale, setLocale] = useState(firstChoice);
  const [isForSalon, setForSalon] = useState(true);
  const [skipsReviewed, setSkipsReviewed] = useState(true);
  const query = {
    locale,
    seenIn: isForSalon ? ('salon' as const) : undefined,
    states: skipsReviewed ? 'missing,model,outdated' : undefined,
  };
  const footer = TEXT_FILE_FORMATS.map((format) => (
    <ExportButton
      key={format}
      label={t('EXPORT_AS', { format: format.toUpperCase() })}
      fileName={textFileName(locale, format)}
      download={() => api.download(exportTexts, { query: { ...query, format }, deadlineMs })}
    />
  ));
  return (
    <Dialog title={t('TEXT_EXPORT')} width="prose" footer={footer} onClose={onClose}>
      <p>{t('TEXT_EXPORT_LEAD')}</p>
      <SelectField
        label={t('LANGUAGES_LANGUAGE')}
        data-autofocus
        value={locale}
        onChange={({ target }) => setLocale(target.value)}
      >
        <LocaleOptions locales={locales} />
      </SelectField>
      <Switch
        label={t('TRANSLATIONS_ONLY_SALON')}
        checked={isForSalon}
        onChange={({ target }) => setForSalon(target.checked)}
      />
      <Switch
        label={t('TEXT_EXPORT_UNREVIEWED')}
        checked={skipsReviewed}
        onChange={({ target }) => setSkipsReviewed(target.checked)}
      />
    </Dialog>
  );
}
