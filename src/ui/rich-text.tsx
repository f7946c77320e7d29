import { setupI18n } from '@lingui/core';
import { I18nProvider, Trans } from '@lingui/react';
import { useMemo, type ReactElement, type ReactNode } from 'react';
import { toLanguageTag } from '@/core/domain/locale';
import type { MessageKey } from '@/core/i18n/keys';
import { useLanguage } from '@/hooks/use-language';

interface RichTextProps {
  id: MessageKey;
  /** The element for each `<tag>` in the text. */
  components: Record<string, ReactElement>;
}

/** A sentence with a link in it, which each language can place where its grammar wants. */
export function RichText({ id, components }: RichTextProps): ReactNode {
  const { t, locale } = useLanguage();
  // The text has been through our look-up order, so Lingui gets it compiled, as one token.
  const i18n = useMemo(() => {
    const tag = toLanguageTag(locale);
    return setupI18n({ locale: tag, messages: { [tag]: { [id]: [t(id)] } } });
  }, [t, locale, id]);
  return (
    <I18nProvider i18n={i18n}>
      <Trans id={id} components={components} />
    </I18nProvider>
  );
}
