import { useEffect, useState, type ReactNode } from 'react';
import { chooseLocale, SHIPPED_LOCALES } from '@/domain/locale';
import { loadBundledTexts } from '@/i18n/bundled';
import { LanguageContext, type Language } from '@/i18n/context';
import { createFormats } from '@/i18n/formats';
import type { MessageKey } from '@/i18n/keys';
import { createTranslator } from '@/i18n/translator';
import { ErrorState } from '@/ui/error-state';
import { Spinner } from '@/ui/spinner';

/** The device's store cannot be opened, so this page speaks the browser's language. */
export function StorageUnavailable({ reason }: { reason: MessageKey }): ReactNode {
  const [language, setLanguage] = useState<Language>();
  useEffect(() => {
    const locale = chooseLocale(navigator.languages, SHIPPED_LOCALES);
    void loadBundledTexts(locale).then((texts) =>
      setLanguage({ ...createTranslator([{ locale, texts }]), format: createFormats(locale) }),
    );
  }, []);

  if (!language) return <Spinner />;
  return (
    <LanguageContext value={language}>
      <ErrorState message={language.t(reason)} onRetry={() => location.reload()} />
    </LanguageContext>
  );
}
