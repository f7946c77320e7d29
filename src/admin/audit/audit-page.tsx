import { chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { AUDIT_PAGE_SIZE, getAuditPage } from '@/core/contract/audit';
import { AUDIT_TYPES } from '@/core/contract/audit-types';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { Page } from '@/ui/page';
import { ChoiceFilter, chosenIn } from '../kit/choice-filter';
import { PagedList } from '../kit/paged-list';
import { useRead } from '../kit/use-endpoint';
import { useListState } from '../kit/use-list-state';
import { DayFilter } from './day-filter';
import { EventDetails } from './event-details';
import { endOfDay, localTimestamp, startOfDay } from './local-time';

const Time = chakra('time', { base: { whiteSpace: 'nowrap', fontVariantNumeric: 'tabular-nums' } });
const Wrapped = chakra('span', { base: { overflowWrap: 'anywhere' } });

export function AuditPage(): ReactNode {
  const { t, find } = useLanguage();
  const list = useListState({
    pageSize: AUDIT_PAGE_SIZE,
    filters: { from: '', to: '', types: '' },
  });
  const { filters, setFilters } = list;
  const [from, to] = [startOfDay(filters.from), endOfDay(filters.to)];
  const type = chosenIn(filters.types, AUDIT_TYPES);
  const query = useRead(getAuditPage, {
    body: { from, to, type, who: list.search, pageNo: list.page, pageSize: AUDIT_PAGE_SIZE },
    keepPrevious: true,
  });

  const nameOf = (event: string): string => find(`AUDIT_${event}`) ?? event;
  const zone = new Intl.DateTimeFormat().resolvedOptions().timeZone;
  const count = query.data && t('AUDIT_COUNT', { count: query.data.totalEvents });
  return (
    <Page title={t('AUDIT_TITLE')} lead={t('AUDIT_LEAD', { zone })} width="full">
      <PagedList
        list={list}
        query={query}
        rows={(reply) => reply.mixtures}
        rowKey={(event) => event.id}
        label={t('AUDIT_TITLE')}
        searchLabel={t('AUDIT_SEARCH')}
        empty={{ title: t('AUDIT_EMPTY') }}
        filters={
          <>
            <DayFilter
              label={t('AUDIT_FROM')}
              value={filters.from}
              onChange={(day) => setFilters({ from: day })}
            />
            <DayFilter
              label={t('AUDIT_TO')}
              value={filters.to}
              onChange={(day) => setFilters({ to: day })}
            />
            <ChoiceFilter
              label={t('AUDIT_TYPES')}
              options={AUDIT_TYPES}
              nameOf={nameOf}
              chosen={type}
              onChange={(chosen) => setFilters({ types: chosen.join(',') })}
            />
            <chakra.output ms="auto" py="2" color="fg.muted">
              {count}
            </chakra.output>
            {from && to && from > to && <Alert tone="warning">{t('AUDIT_REVERSED')}</Alert>}
          </>
        }
        columns={[
          {
            header: t('AUDIT_TIME'),
            width: '9.5rem',
            cell: ({ createdDate }) => (
              <Time dateTime={createdDate}>{localTimestamp(createdDate)}</Time>
            ),
          },
          {
            header: t('AUDIT_WHO'),
            width: '26%',
            cell: ({ username }) => <Wrapped>{username}</Wrapped>,
          },
          {
            header: t('AUDIT_EVENT'),
            width: '30%',
            cell: ({ event }) => (
              <>
                {nameOf(event)}{' '}
                <chakra.code ms="1" fontFamily="mono" fontSize="0.75rem" color="fg.muted">
                  {event}
                </chakra.code>
              </>
            ),
          },
          {
            header: t('ADMIN_DETAILS'),
            cell: (event) => event.message && <EventDetails {...event} />,
          },
        ]}
      />
    </Page>
  );
}
