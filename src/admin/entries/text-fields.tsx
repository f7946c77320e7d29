import { Box, Flex, chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { REQUIRED_LOCALES, toLanguageTag } from '@/core/domain/locale';
import { localeName } from '@/core/i18n/locale-names';
import { useLanguage } from '@/hooks/use-language';
import type { SchemaForm } from '@/ui/form/use-schema-form';
import { TextArea } from '@/ui/text-area';
import { TextField } from '@/ui/text-field';
import { LocaleLabel } from '../kit/locale-label';
import { Section } from '../kit/section';
import { requiredDescriptions, type EntryValues } from './entry-values';
import { NamesakeWarning, type EntryList } from './namesake-warning';

const LocaleRow = chakra('div', {
  base: {
    display: 'grid',
    gridTemplateColumns: { lg: '13rem minmax(0, 2fr) minmax(0, 3fr)' },
    alignItems: 'start',
    gap: '2',
    columnGap: '4',
    pt: '4',
    borderTopWidth: '1px',
  },
});

interface TextFieldsProps {
  form: SchemaForm<EntryValues>;
  list: EntryList;
  opened: EntryValues;
}

/** An entry's name, description and search link in each language, the required ones first. */
export function TextFields({ form, list, opened }: TextFieldsProps): ReactNode {
  const { field, methods } = form;
  const { t, locale: shownIn } = useLanguage();
  const locales = [...new Set([...REQUIRED_LOCALES, ...Object.keys(opened.names)])];

  return (
    <Section title={t('ENTRY_TEXTS')} hint={t('ENTRY_TEXTS_HINT')}>
      {locales.map((locale) => {
        const language = localeName(locale, shownIn);
        const lang = toLanguageTag(locale);
        const isRequired = REQUIRED_LOCALES.includes(locale);
        return (
          <LocaleRow key={locale}>
            <Box fontWeight="medium">
              <LocaleLabel locale={locale} />
              <chakra.p color="fg.muted" fontWeight="normal">
                {t(isRequired ? 'ENTRY_REQUIRED' : 'ENTRY_OPTIONAL')}
              </chakra.p>
            </Box>
            <Flex direction="column" gap="2">
              <TextField
                label={t('ENTRY_NAME')}
                aria-label={t('ENTRY_NAME_IN', { language })}
                lang={lang}
                autoComplete="off"
                required={isRequired}
                {...field(`names.${locale}`)}
              />
              <NamesakeWarning control={methods.control} list={list} locale={locale} />
              <TextField
                label={t('ENTRY_LINK')}
                aria-label={t('ENTRY_LINK_IN', { language })}
                type="url"
                placeholder="https://"
                {...field(`searchLinks.${locale}`)}
              />
            </Flex>
            <TextArea
              label={t('ENTRY_DESCRIPTION')}
              aria-label={t('ENTRY_DESCRIPTION_IN', { language })}
              lang={lang}
              rows={4}
              required={requiredDescriptions(opened).includes(locale)}
              {...field(`descriptions.${locale}`)}
            />
          </LocaleRow>
        );
      })}
    </Section>
  );
}
