import { Flex, chakra } from '@chakra-ui/react';
import { useCallback, useMemo, useState, type ReactNode } from 'react';
import { useController, type UseFormReturn } from 'react-hook-form';
import type { EntrySummary } from '@/core/contract/entries';
import { createMatcher } from '@/core/domain/search';
import { useLanguage } from '@/hooks/use-language';
import { BoundedList } from '@/ui/bounded-list';
import { SearchBox } from '@/ui/search-box';
import { SegmentedControl } from '@/ui/segmented-control';
import { WarningNote } from '@/ui/warning-note';
import { Section } from '../kit/section';
import { readScore, type EntryValues } from './entry-values';
import { ScoreInput } from './score-input';

const INPUTS_AT_A_TIME = 120;
const GRID = {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(min(19rem, 100%), 1fr))',
  gap: '2',
  columnGap: '8',
};

interface ScoreFieldsProps {
  methods: Pick<UseFormReturn<EntryValues>, 'control' | 'getValues'>;
  /** A product's indicators or an indicator's products, by name. */
  others: readonly EntrySummary[];
}

export function ScoreFields({ methods, others }: ScoreFieldsProps): ReactNode {
  const { t, format } = useLanguage();
  const { control, getValues } = methods;
  const { value: scores, onChange } = useController({ control, name: 'scores' }).field;
  const [search, setSearch] = useState('');
  // The scores as they were when the order was chosen, so that no row moves during typing.
  const [sortScores, setSortScores] = useState<EntryValues['scores']>();

  const listed = useMemo(() => {
    const matches = createMatcher(search);
    const valueOf = ({ id }: EntrySummary): number => readScore(sortScores?.[id] ?? '') ?? 0;
    return others
      .filter(({ name }) => matches(name))
      .sort((one, other) => valueOf(other) - valueOf(one));
  }, [others, search, sortScores]);

  const change = useCallback(
    (id: number, typed: string) => {
      const { [id]: _replaced, ...rest } = getValues('scores');
      onChange(typed === '' ? rest : { ...rest, [id]: typed });
    },
    [getValues, onChange],
  );
  const invalid = others.filter(({ id }) => readScore(scores[id] ?? '') === undefined);

  return (
    <Section title={t('ENTRY_SCORES')} hint={t('ENTRY_SCORES_HINT')}>
      <Flex wrap="wrap" justify="space-between" gap="3">
        <SearchBox
          label={t('ENTRY_SEARCH')}
          value={search}
          onChange={setSearch}
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
          flex="0 1 22rem"
        />
        <SegmentedControl
          label={t('ENTRY_SORT')}
          value={sortScores ? 'value' : 'name'}
          onChange={(order) => setSortScores(order === 'value' ? scores : undefined)}
          options={[
            { value: 'name', label: t('ENTRY_SORT_NAME') },
            { value: 'value', label: t('ENTRY_SORT_VALUE') },
          ]}
        />
      </Flex>
      <BoundedList items={listed} step={INPUTS_AT_A_TIME} css={GRID}>
        {(entry) => (
          <li key={entry.id}>
            <ScoreInput entry={entry} typed={scores[entry.id] ?? ''} onChange={change} />
          </li>
        )}
      </BoundedList>
      {listed.length === 0 && (
        <chakra.p color="fg.muted">
          {t(search ? 'NOTHING_FOUND' : 'ENTRY_NOTHING_TO_SCORE')}
        </chakra.p>
      )}
      {invalid.length > 0 && (
        <WarningNote tone="danger">
          {t('ENTRY_SCORES_INVALID', { names: format.list(invalid.map(({ name }) => name)) })}
        </WarningNote>
      )}
    </Section>
  );
}
