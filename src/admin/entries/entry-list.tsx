import { Flex, chakra } from '@chakra-ui/react';
import { useLocation } from '@tanstack/react-router';
import { Copy, Pencil, Plus, Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { ENTRY_STATUSES, type EntrySummary } from '@/core/contract/entries';
import type { getIndicatorPage } from '@/core/contract/indicators';
import type { getProductPage } from '@/core/contract/products';
import { useLanguage } from '@/hooks/use-language';
import { Badge } from '@/ui/badge';
import { ButtonLink } from '@/ui/button-link';
import { Page } from '@/ui/page';
import { PagedList } from '../kit/paged-list';
import { StatusBadge } from '../kit/status-badge';
import { useRead } from '../kit/use-endpoint';
import { useListState } from '../kit/use-list-state';
import { useNaming } from '../kit/use-naming';
import { StarterNotice } from '../starter/starter-notice';
import { EntryFilters } from './entry-filters';
import { kindLabel, type EntryKind } from './kind-label';

const PAGE_SIZE = 25;

interface EntryListProps {
  endpoint: typeof getProductPage | typeof getIndicatorPage;
  editor: '/admin/edit/products' | '/admin/edit/indicators';
  kinds: readonly EntryKind[];
  texts: { title: string; add: string; empty: string };
  detail: (id: number) => ReactNode;
}

export function EntryList({ endpoint, editor, kinds, texts, detail }: EntryListProps): ReactNode {
  const { t } = useLanguage();
  const list = useListState({ pageSize: PAGE_SIZE, filters: { hide: '', status: 'all' } });
  const status = ENTRY_STATUSES.find((known) => known === list.filters.status) ?? 'all';
  const query = useRead(endpoint, {
    query: { ...list.query, ...useNaming(), hide: list.filters.hide, status },
    keepPrevious: true,
  });
  const back = { list: useLocation().searchStr.slice(1) || undefined };

  const actions = (
    <>
      <ButtonLink to="/admin/import" icon={Upload}>
        {t('ENTRY_IMPORT')}
      </ButtonLink>
      <ButtonLink to={editor} search={{ id: 'new' }} variant="primary" icon={Plus}>
        {texts.add}
      </ButtonLink>
    </>
  );
  const rowActions = ({ id, name }: EntrySummary): ReactNode => (
    <>
      <ButtonLink
        to={editor}
        search={{ id: String(id), ...back }}
        variant="quiet"
        icon={Pencil}
        aria-label={t('ADMIN_EDIT_NAMED', { name })}
      >
        <chakra.span hideBelow="lg">{t('ACTION_EDIT')}</chakra.span>
      </ButtonLink>
      <ButtonLink
        to={editor}
        search={{ id: String(id), isClone: 'true', ...back }}
        variant="quiet"
        icon={Copy}
        aria-label={t('ENTRY_CLONE_NAMED', { name })}
      >
        <chakra.span hideBelow="lg">{t('ENTRY_CLONE')}</chakra.span>
      </ButtonLink>
    </>
  );
  const badges = ({ enabled, starter }: EntrySummary): ReactNode => (
    <Flex wrap="wrap" gap="1.5">
      <StatusBadge enabled={enabled} />
      {starter && <Badge>{t('STARTER_BADGE')}</Badge>}
    </Flex>
  );

  return (
    <Page title={texts.title} actions={actions}>
      <StarterNotice />
      <PagedList
        list={list}
        query={query}
        rows={({ entries }): EntrySummary[] => entries}
        rowKey={({ id }) => id}
        label={texts.title}
        searchLabel={t('ENTRY_SEARCH')}
        filters={<EntryFilters list={list} kinds={kinds} />}
        empty={{ title: texts.empty, description: t('ENTRY_EMPTY_HINT') }}
        columns={[
          { header: t('ENTRY_NAME'), cell: ({ name }) => name },
          { header: t('ENTRY_CATEGORY'), cell: ({ kind }) => t(kindLabel(kind)), width: '18%' },
          { header: t('ADMIN_STATUS'), cell: badges, width: '30%' },
        ]}
        actions={rowActions}
        detail={{ name: ({ name }) => name, render: ({ id }) => detail(id) }}
      />
    </Page>
  );
}
