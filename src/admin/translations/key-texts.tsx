import { Box, Flex, Grid, chakra } from '@chakra-ui/react';
import { Pencil } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import type { TranslatedKey } from '@/core/contract/translations';
import { toLanguageTag, toLocale, type LocaleKey } from '@/core/domain/locale';
import { localeName } from '@/core/i18n/locale-names';
import { useLanguage } from '@/hooks/use-language';
import { Flag } from '@/ui/flag';
import { IconButton } from '@/ui/icon-button';
import { VisuallyHidden } from '@/ui/visually-hidden';
import { StateBadge } from './state-badge';
import { TextEditor } from './text-editor';

function StoredText({ row, locale }: { row: TranslatedKey; locale: LocaleKey }): ReactNode {
  const { locale: shownIn } = useLanguage();
  const { value, comment, state } = row.texts[locale] ?? {};
  return (
    <Flex flex="1" gap="2" minW={0} py="2" overflowWrap="anywhere">
      <Box flexShrink={0} title={localeName(locale, shownIn)}>
        <Flag locale={locale} />
        <Box aria-hidden textAlign="center" fontSize="0.75rem" lineHeight="1" color="fg.muted">
          {toLocale(locale).language}
        </Box>
        <VisuallyHidden>{localeName(locale, shownIn)}</VisuallyHidden>
      </Box>
      <Box minW={0}>
        {value && (
          <chakra.p lang={toLanguageTag(locale)} dir="auto" lineClamp={4}>
            {value}
          </chakra.p>
        )}
        <StateBadge state={state} />
        {comment && (
          <chakra.p lineClamp={2} fontSize="xs" fontStyle="italic" color="fg.muted">
            {comment}
          </chakra.p>
        )}
      </Box>
    </Flex>
  );
}

interface KeyTextsProps {
  row: TranslatedKey;
  locales: readonly LocaleKey[];
  editable: readonly LocaleKey[];
}

/** A key's text in each language. They wrap, so that any number of languages fits. */
export function KeyTexts({ row, locales, editable }: KeyTextsProps): ReactNode {
  const { t, locale: shownIn } = useLanguage();
  const [open, setOpen] = useState<LocaleKey[]>([]);
  const id = useId();
  const close = (locale: LocaleKey): void => {
    setOpen((others) => others.filter((other) => other !== locale));
    document.getElementById(id + locale)?.focus();
  };
  return (
    <>
      <Grid templateColumns="repeat(auto-fit, minmax(12rem, 1fr))" gap="1">
        {locales.map((locale) => (
          <Flex key={locale} align="flex-start" ps="2" borderInlineStartWidth="1px">
            <StoredText row={row} locale={locale} />
            {editable.includes(locale) && (
              <IconButton
                id={id + locale}
                icon={Pencil}
                label={t('TRANSLATION_EDIT', {
                  key: row.key,
                  language: localeName(locale, shownIn),
                })}
                aria-expanded={open.includes(locale)}
                onClick={() => setOpen([...new Set([...open, locale])])}
              />
            )}
          </Flex>
        ))}
      </Grid>
      {open.map((locale) => (
        <TextEditor key={locale} row={row} locale={locale} onClose={() => close(locale)} />
      ))}
    </>
  );
}
