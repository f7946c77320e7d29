import { Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { getOutcomes } from '@/core/contract/insights';
import type { Outcome } from '@/core/domain/insights/outcomes';
import { createMatcher } from '@/core/domain/search';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { Page } from '@/ui/page';
import { DebouncedSearch } from '../kit/debounced-search';
import { Loaded } from '../kit/loaded';
import { useRead } from '../kit/use-endpoint';
import { useUrlState } from '../kit/use-url-state';
import { Figure } from './figure';
import { Intervals } from './intervals';
import { PATIENTLY, useEntryNames, type NameOf } from './use-entry-names';

const flaggedFirst = (one: Outcome, other: Outcome): number =>
  Number(other.flag !== null) - Number(one.flag !== null) ||
  Number(one.isBase) - Number(other.isBase) ||
  other.clients - one.clients;

function OutcomeFigure({ outcomes, nameOf }: { outcomes: Outcome[]; nameOf: NameOf }): ReactNode {
  const { t, format } = useLanguage();
  const [{ search }, setFilter] = useUrlState({ search: '' });
  const matches = createMatcher(search);
  const rows = outcomes
    .toSorted(flaggedFirst)
    .map((outcome) => ({
      ...outcome,
      product: nameOf('products', outcome.productId),
      indicator: nameOf('indicators', outcome.indicatorId),
    }))
    .filter(({ product, indicator }) => matches(`${product} ${indicator}`));
  const noteOn = ({ flag, isBase }: Outcome): string => {
    if (flag) return t(`OUTCOMES_${flag}`);
    return isBase ? t('OUTCOMES_BASE') : '';
  };
  return (
    <>
      {outcomes.length > 0 && (
        <Flex>
          <DebouncedSearch
            label={t('OUTCOMES_SEARCH')}
            value={search}
            onChange={(typed) => setFilter({ search: typed })}
          />
        </Flex>
      )}
      <Figure
        title={t('OUTCOMES_FIGURE')}
        hint={t('OUTCOMES_FIGURE_HINT')}
        empty={outcomes.length > 0 ? t('NOTHING_FOUND') : t('OUTCOMES_EMPTY')}
        rows={rows}
        columns={[
          [t('INSIGHTS_PRODUCT'), ({ product }) => product],
          [t('INSIGHTS_CONDITION'), ({ indicator }) => indicator],
          [t('OUTCOMES_SCORE'), ({ score }) => score],
          [t('OUTCOMES_CHANGE'), ({ change }) => format.volume(change)],
          [t('OUTCOMES_LOW'), ({ low }) => format.volume(low)],
          [t('OUTCOMES_HIGH'), ({ high }) => format.volume(high)],
          [t('OUTCOMES_CLIENTS'), ({ clients }) => clients],
          [t('OUTCOMES_NOTE'), noteOn],
        ]}
        chart={(shown) => <Intervals rows={shown} />}
      />
    </>
  );
}

export function OutcomesPage(): ReactNode {
  const { t } = useLanguage();
  const outcomes = useRead(getOutcomes, PATIENTLY);
  const { outline, nameOf } = useEntryNames();
  return (
    <Page title={t('OUTCOMES_TITLE')} lead={t('OUTCOMES_LEAD')} width="full">
      <Alert>{t('OUTCOMES_OBSERVATIONAL')}</Alert>
      <Loaded query={outline}>
        {() => (
          <Loaded query={outcomes}>
            {(all) => <OutcomeFigure outcomes={all} nameOf={nameOf} />}
          </Loaded>
        )}
      </Loaded>
    </Page>
  );
}
