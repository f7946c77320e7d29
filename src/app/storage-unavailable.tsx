import { useEffect, useState, type ReactNode } from 'react';
import { chooseLocale, SHIPPED_LOCALES } from '@/core/domain/locale';
import { loadBundledTexts } from '@/core/i18n/bundled';
import { createFormats } from '@/core/i18n/formats';
import type { MessageKey } from '@/core/i18n/keys';
import { createTranslator } from '@/core/i18n/translator';
import { LanguageContext, type Language } from '@/hooks/use-language';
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
