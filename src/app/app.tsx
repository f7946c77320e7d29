import { RouterProvider } from '@tanstack/react-router';
import { useEffect, type ReactNode } from 'react';
import { toLanguageTag } from '@/core/domain/locale';
import { isUpgradeBlocked } from '@/device/db/database';
import { activeAccount } from '@/hooks/account';
import { activeLanguage } from '@/hooks/language';
import { useObservable } from '@/hooks/live';
import { LanguageContext } from '@/hooks/use-language';
import { Spinner } from '@/ui/spinner';
import { ThemeProvider } from '@/ui/theme/theme-provider';
import { BrandLook } from './brand-look';
import { router } from './router';
import { StorageUnavailable } from './storage-unavailable';

function Start(): ReactNode {
  const account = useObservable(activeAccount);
  const texts = useObservable(activeLanguage);
  const isBlocked = useObservable(isUpgradeBlocked);
  const language = texts.status === 'ready' ? texts.value.language : undefined;

  useEffect(() => {
    if (language) document.documentElement.lang = toLanguageTag(language.locale);
  }, [language]);

  if (account.status === 'failed' || texts.status === 'failed') {
    return <StorageUnavailable reason="STORAGE_UNAVAILABLE" />;
  }
  if (account.status === 'loading' || !language) {
    return isBlocked ? <StorageUnavailable reason="UPDATE_BLOCKED" /> : <Spinner />;
  }
  return (
    <LanguageContext value={language}>
      <BrandLook />
      <RouterProvider router={router} />
    </LanguageContext>
  );
}

export function App(): ReactNode {
  return (
    <ThemeProvider>
      <Start />
    </ThemeProvider>
  );
}
