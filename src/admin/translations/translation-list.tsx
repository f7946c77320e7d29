import { Box, chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { TEXT_STATES, TEXT_TYPES, type TextType } from '@/core/contract/text-types';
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
import { RemoveButton } from './remove-button';
import { STATE_TEXTS } from './state-badge';

interface TranslationListProps {
  list: ListState<'types' | 'missing' | 'states' | 'language' | 'seen'>;
  locales: readonly LocaleKey[];
  /** Where a filter by state starts: a language that has work left. */
  firstChoice: LocaleKey;
  /** What the user may change. */
  editable: { locales: readonly LocaleKey[]; types: readonly TextType[] };
}

export function TranslationList({
  list,
  locales,
  firstChoice,
  editable,
}: TranslationListProps): ReactNode {
  const { t } = useLanguage();
  const { filters, setFilters } = list;
  const types = chosenIn(filters.types, TEXT_TYPES);
  const states = chosenIn(filters.states, TEXT_STATES);
  const missingIn = locales.find((locale) => locale === filters.missing);
  const chosen = locales.find((locale) => locale === filters.language) ?? firstChoice;
  const worksOn = missingIn ?? (states.length > 0 ? chosen : undefined);
  // Whoever works on one language needs only that and the source.
  const shownLocales = worksOn && worksOn !== FINAL_FALLBACK ? [FINAL_FALLBACK, worksOn] : locales;
  const query = useRead(getTranslationPage, {
    query: {
      ...list.query,
      types: types.join(',') || undefined,
      states: states.join(',') || undefined,
      seenIn: filters.seen ? 'salon' : undefined,
      statesIn: worksOn,
      missingIn,
    },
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
            onChange={(next) => setFilters({ types: next.join(',') })}
          />
          <ChoiceFilter
            label={t('TRANSLATIONS_STATES')}
            options={TEXT_STATES}
            nameOf={(state) => t(STATE_TEXTS[state])}
            chosen={states}
            onChange={(next) =>
              setFilters({ states: next.join(','), missing: '', language: worksOn ?? chosen })
            }
          />
          <Switch
            label={t('TRANSLATIONS_ONLY_SALON')}
            checked={filters.seen !== ''}
            onChange={({ target }) => setFilters({ seen: target.checked ? 'salon' : '' })}
          />
          <Switch
            label={t('TRANSLATIONS_ONLY_MISSING')}
            checked={missingIn !== undefined}
            onChange={({ target }) =>
              setFilters({ missing: target.checked ? firstChoice : '', states: '' })
            }
          />
          {worksOn && (
            <SelectField
              label={t(missingIn ? 'TRANSLATIONS_MISSING_IN' : 'LANGUAGES_LANGUAGE')}
              hideLabel
              value={worksOn}
              onChange={({ target }) =>
                setFilters({ [missingIn ? 'missing' : 'language']: target.value })
              }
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
          cell: (row) => (
            <>
              <chakra.code fontFamily="mono" fontSize="0.75rem" overflowWrap="anywhere">
                {row.key}
              </chakra.code>
              <Box fontSize="xs" fontWeight="normal" color="fg.muted">
                {t(`TEXT_TYPE_${row.textType}`)}
              </Box>
              {row.isCustom &&
                editable.locales.length > 0 &&
                editable.types.includes(row.textType) && <RemoveButton row={row} />}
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
