import { Flex, chakra } from '@chakra-ui/react';
import { SearchX } from 'lucide-react';
import { useId, useMemo, type ReactNode } from 'react';
import type { Originals } from '@/core/domain/formula/printed-references';
import type { SavedBatch } from '@/device/db/batches';
import type { SavedClient } from '@/device/db/clients';
import { useCatalogue } from '@/hooks/catalogue';
import { useLanguage } from '@/hooks/use-language';
import { useListState } from '@/hooks/use-list-state';
import { BoundedList } from '@/ui/bounded-list';
import { Card } from '@/ui/card';
import { EmptyState } from '@/ui/empty-state';
import { SearchBox } from '@/ui/search-box';
import { Section } from '@/ui/section';
import { StateBadge } from '@/ui/state-badge';
import { TextLink } from '@/ui/text-link';
import { useDebounced } from '@/ui/use-debounced';
import { WarningNote } from '@/ui/warning-note';
import { BatchDetails } from './batch-details';
import { createBatchSearch, type Filters, type Hit } from './batch-search';
import { JarFilters } from './jar-filters';
import { LabelButton } from './label-button';

const AT_A_TIME = 20;
const STACK = { display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: '4' };

function BatchCard(props: Hit<SavedBatch> & { client: SavedClient | undefined }): ReactNode {
  const { batch } = props;
  const { t } = useLanguage();
  const headingId = useId();
  return (
    <Card as="article" aria-labelledby={headingId} display="grid" gap="2">
      <Flex wrap="wrap" align="center" columnGap="3" rowGap="2">
        <chakra.h2 id={headingId} textStyle="heading">
          <TextLink to="/batch" search={{ uuid: batch.uuid }} display="block" py="2.5">
            {t('PDF_BATCH_NUMBERED', { number: batch.number })}
          </TextLink>
        </chakra.h2>
        <StateBadge state={batch.state} />
        <Flex wrap="wrap" gap="2" ms="auto">
          <LabelButton batch={batch} paper="ROLL" variant="quiet" />
          <LabelButton batch={batch} paper="A4" variant="quiet" />
        </Flex>
      </Flex>
      <BatchDetails {...props} />
    </Card>
  );
}

const hitsOf = (hits: Hit<SavedBatch>[], wanted: Hit<SavedBatch>['match']): Hit<SavedBatch>[] =>
  hits.filter(({ match }) => match === wanted);

interface BatchListProps {
  batches: readonly SavedBatch[];
  clients: ReadonlyMap<string | null, SavedClient>;
  originals: Originals;
}

export function BatchList({ batches, clients, originals }: BatchListProps): ReactNode {
  const { t, nameOf } = useLanguage();
  const { products } = useCatalogue();
  const [typed, setTyped] = useListState('jars', '{}');
  const filters = JSON.parse(typed) as Filters;
  const change = (part: Filters): void => setTyped(JSON.stringify({ ...filters, ...part }));
  const query = useDebounced(typed);
  const search = useMemo(
    () =>
      createBatchSearch(
        batches,
        {
          ofProduct: (id) => nameOf(products.get(id)),
          ofClient: (uuid) => clients.get(uuid)?.name ?? '',
          heading: t('PDF_BATCH_NUMBERED', { number: '' }),
        },
        originals,
      ),
    [batches, clients, originals, products, nameOf, t],
  );
  const hits = useMemo(() => search(JSON.parse(query) as Filters), [search, query]);
  const [exact, near, none] = [hitsOf(hits, 'exact'), hitsOf(hits, 'near'), hitsOf(hits, 'none')];
  const clientUuids = new Set(exact.flatMap(({ batch }) => batch.clientUuid ?? []));

  const listOf = (items: Hit<SavedBatch>[], name: string): ReactNode => (
    <BoundedList
      key={query}
      rememberAs={`${name} jars for ${query}`}
      items={items}
      step={AT_A_TIME}
      css={STACK}
    >
      {(hit) => (
        <li key={hit.batch.uuid}>
          <BatchCard {...hit} client={clients.get(hit.batch.clientUuid)} />
        </li>
      )}
    </BoundedList>
  );
  return (
    <>
      <JarFilters batches={batches} filters={filters} onChange={change} />
      <Flex wrap="wrap" align="center" columnGap="5" rowGap="2">
        <SearchBox
          label={t('MIXING_SEARCH')}
          value={filters.text ?? ''}
          onChange={(text) => change({ text })}
          flex="0 1 32rem"
        />
        <div aria-live="polite">
          <chakra.p fontWeight="medium">
            {t('MIXING_COUNTS', { batches: exact.length, clients: clientUuids.size })}
          </chakra.p>
          {hits.length > exact.length && (
            <WarningNote>{t('LOT_APART', { near: near.length, none: none.length })}</WarningNote>
          )}
        </div>
      </Flex>
      {hits.length === 0 && <EmptyState icon={SearchX} title={t('NOTHING_FOUND')} />}
      {exact.length > 0 && listOf(exact, 'exact')}
      {near.length > 0 && <Section title={t('LOT_NEAR')}>{listOf(near, 'near')}</Section>}
      {none.length > 0 && <Section title={t('LOT_NONE')}>{listOf(none, 'none')}</Section>}
    </>
  );
}
