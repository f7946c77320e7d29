import { Flex, chakra } from '@chakra-ui/react';
import { SearchX } from 'lucide-react';
import { useId, useMemo, type ReactNode } from 'react';
import type { Originals } from '@/core/domain/formula/printed-references';
import type { ListedClient, ListedJar, ListingWithClients } from '@/device/db/lists';
import { useCatalogue } from '@/hooks/catalogue';
import { useLanguage } from '@/hooks/use-language';
import { useListState } from '@/hooks/use-list-state';
import { BoundedList } from '@/ui/bounded-list';
import { Card } from '@/ui/card';
import { EmptyState } from '@/ui/empty-state';
import { SearchBox } from '@/ui/search-box';
import { Section } from '@/ui/section';
import { Spinner } from '@/ui/spinner';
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

function BatchCard(props: Hit<ListedJar> & { client: ListedClient | undefined }): ReactNode {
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

const hitsOf = (hits: Hit<ListedJar>[], wanted: Hit<ListedJar>['match']): Hit<ListedJar>[] =>
  hits.filter(({ match }) => match === wanted);

interface BatchListProps {
  jars: ListingWithClients<ListedJar>;
  originals: Originals;
}

export function BatchList({ jars, originals }: BatchListProps): ReactNode {
  const { rows: batches, clients, isWhole } = jars;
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
  // The first rows answer no search: a recall must not seem to have found all jars.
  const isWaiting = !isWhole && query !== '{}';
  const hits = useMemo(
    () => (isWaiting ? [] : search(JSON.parse(query) as Filters)),
    [search, query, isWaiting],
  );
  const [exact, near, none] = [hitsOf(hits, 'exact'), hitsOf(hits, 'near'), hitsOf(hits, 'none')];
  const clientUuids = new Set(exact.flatMap(({ batch }) => batch.clientUuid ?? []));

  const listOf = (items: Hit<ListedJar>[], name: string): ReactNode => (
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
            {isWhole && t('MIXING_COUNTS', { batches: exact.length, clients: clientUuids.size })}
          </chakra.p>
          {hits.length > exact.length && (
            <WarningNote>{t('LOT_APART', { near: near.length, none: none.length })}</WarningNote>
          )}
        </div>
      </Flex>
      {hits.length === 0 &&
        (isWhole ? <EmptyState icon={SearchX} title={t('NOTHING_FOUND')} /> : <Spinner />)}
      {exact.length > 0 && listOf(exact, 'exact')}
      {near.length > 0 && <Section title={t('LOT_NEAR')}>{listOf(near, 'near')}</Section>}
      {none.length > 0 && <Section title={t('LOT_NONE')}>{listOf(none, 'none')}</Section>}
    </>
  );
}
