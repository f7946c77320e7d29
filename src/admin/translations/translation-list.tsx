import { Box, chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { TEXT_TYPES, type TextType } from '@/core/contract/text-types';
import { getTranslationPage } from '@/core/contract/translations';
import { FINAL_FALLBACK, type LocaleKey } from '@/core/domain/locale';
import { useLanguage } from '@/hooks/use-language';
import { SelectField } from '@/ui/select-field';
import { Switch } from '@/ui/switch';
import { ChoiceFilter, chosenIn } from '../kit/choice-filter';
import { PagedList } from '../kit/paged-list';
import { useRead } from '../kit/use-endpoint';
import type { ListState } from '../kit/use-list-state';
import { KeyTexts } from './key-texts';
import { LocaleOptions } from './locale-options';

interface TranslationListProps {
  list: ListState<'types' | 'missing'>;
  locales: readonly LocaleKey[];
  /** What the user may change. */
  editable: { locales: readonly LocaleKey[]; types: readonly TextType[] };
}

export function TranslationList({ list, locales, editable }: TranslationListProps): ReactNode {
  const { t } = useLanguage();
  const { filters, setFilters } = list;
  const types = chosenIn(filters.types, TEXT_TYPES);
  const missingIn = locales.find((locale) => locale === filters.missing);
  // Whoever fills the gaps of one language needs only that and the source.
  const shownLocales =
    missingIn && missingIn !== FINAL_FALLBACK ? [FINAL_FALLBACK, missingIn] : locales;
  const query = useRead(getTranslationPage, {
    query: { ...list.query, types: types.join(',') || undefined, missingIn },
    keepPrevious: true,
  });

  return (
    <PagedList
      list={list}
      query={query}
      rows={(reply) => reply.keys}
      rowKey={(row) => row.key}
      label={t('TRANSLATIONS_TITLE')}
      searchLabel={t('TRANSLATIONS_SEARCH')}
      empty={{ title: t('NOTHING_FOUND') }}
      filters={
        <>
          <ChoiceFilter
            label={t('TRANSLATIONS_TYPES')}
            options={TEXT_TYPES}
            nameOf={(type) => t(`TEXT_TYPE_${type}`)}
            chosen={types}
            onChange={(chosen) => setFilters({ types: chosen.join(',') })}
          />
          <Switch
            label={t('TRANSLATIONS_ONLY_MISSING')}
            checked={missingIn !== undefined}
            onChange={({ target }) => setFilters({ missing: target.checked ? FINAL_FALLBACK : '' })}
          />
          {missingIn && (
            <SelectField
              label={t('TRANSLATIONS_MISSING_IN')}
              hideLabel
              value={missingIn}
              onChange={({ target }) => setFilters({ missing: target.value })}
            >
              <LocaleOptions locales={locales} />
            </SelectField>
          )}
        </>
      }
      columns={[
        {
          header: t('TRANSLATION_KEY'),
          width: '15rem',
          cell: ({ key, textType }) => (
            <>
              <chakra.code fontFamily="mono" fontSize="0.75rem" overflowWrap="anywhere">
                {key}
              </chakra.code>
              <Box fontSize="xs" fontWeight="normal" color="fg.muted">
                {t(`TEXT_TYPE_${textType}`)}
              </Box>
            </>
          ),
        },
        {
          header: t('TRANSLATIONS_TEXTS'),
          cell: (row) => (
            <KeyTexts
              row={row}
              locales={shownLocales}
              editable={editable.types.includes(row.textType) ? editable.locales : []}
            />
          ),
        },
      ]}
    />
  );
}
