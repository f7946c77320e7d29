import { Flex, chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { isEntryTextKey } from '@/core/contract/public-texts';
import type { TranslatedKey } from '@/core/contract/translations';
import { FINAL_FALLBACK, toLanguageTag, type LocaleKey } from '@/core/domain/locale';
import { useLanguage } from '@/hooks/use-language';

const PLURAL_ORDER = ['zero', 'one', 'two', 'few', 'many', 'other'];

/** Such as "one (1), few (2, 3, 4), many (0, 5, 6), other". */
function pluralCases(locale: LocaleKey): string {
  const rules = new Intl.PluralRules(toLanguageTag(locale));
  const counts = Array.from({ length: 120 }, (_, count) => count);
  return rules
    .resolvedOptions()
    .pluralCategories.toSorted(
      (one, other) => PLURAL_ORDER.indexOf(one) - PLURAL_ORDER.indexOf(other),
    )
    .map((name) => {
      const examples = counts.filter((count) => rules.select(count) === name).slice(0, 3);
      return examples.length > 0 ? `${name} (${examples.join(', ')})` : name;
    })
    .join(', ');
}

/** The English text, and what its translator needs to know. */
export function SourceText({ row, locale }: { row: TranslatedKey; locale: LocaleKey }): ReactNode {
  const { t } = useLanguage();
  const { value = '', comment } = row.texts[FINAL_FALLBACK] ?? {};
  const isMessage = !isEntryTextKey(row.key);
  const former = row.texts[locale]?.writtenFor;
  const hints = [
    former && t('TRANSLATION_WRITTEN_FOR', { text: former }),
    comment,
    isMessage && value.includes('{') && t('TRANSLATION_PLACEHOLDER_HINT'),
    isMessage &&
      /,\s*plural\s*,/.test(value) &&
      t('TRANSLATION_PLURAL_HINT', { cases: pluralCases(locale) }),
  ];
  return (
    <Flex direction="column" gap="1.5" minW={0}>
      <chakra.p fontWeight="medium">{t('TRANSLATION_SOURCE')}</chakra.p>
      <chakra.blockquote
        lang={value ? toLanguageTag(FINAL_FALLBACK) : undefined}
        px="3"
        py="2"
        bg="bg.muted"
        rounded="md"
        whiteSpace="pre-wrap"
        overflowWrap="anywhere"
      >
        {value || t('TRANSLATION_MISSING')}
      </chakra.blockquote>
      {hints.map(
        (hint, index) =>
          hint && (
            <chakra.p key={index} color="fg.muted">
              {hint}
            </chakra.p>
          ),
      )}
    </Flex>
  );
}
