import { Flex } from '@chakra-ui/react';
import { ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CatalogueEntry } from '@/core/domain/catalogue/catalogue';
import { toLanguageTag, toLocale } from '@/core/domain/locale';
import { useLanguage } from '@/hooks/use-language';
import { ButtonAnchor } from '@/ui/button-link';

const WEB_ADDRESS = /^https?:\/\//i;

/** An entry's links in the languages that the user reads or, if it has none of those, in any. */
export function SearchLinks({ links }: { links: CatalogueEntry['searchLinks'] }): ReactNode {
  const { t, locale, locales } = useLanguage();
  const linked = Object.keys(links).filter((key) => WEB_ADDRESS.test(links[key] ?? ''));
  if (linked.length === 0) return null;

  const readable = locales.filter((key) => linked.includes(key));
  const names = new Intl.DisplayNames(toLanguageTag(locale), { type: 'language' });
  return (
    <Flex wrap="wrap" gap="2">
      {(readable.length > 0 ? readable : linked).map((key) => (
        <ButtonAnchor
          key={key}
          href={links[key]}
          target="_blank"
          rel="noreferrer"
          icon={ExternalLink}
          fontSize="sm"
        >
          {t('FACTS_SEARCH_LINK', { language: names.of(toLocale(key).language) ?? key })}
        </ButtonAnchor>
      ))}
    </Flex>
  );
}
