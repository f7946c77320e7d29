import { useState, type ReactNode } from 'react';
import { getOutline } from '@/core/contract/entries';
import {
  getReactionReports,
  getReportedLots,
  type ReportedLot,
} from '@/core/contract/reaction-reports';
import { noonOf } from '@/core/domain/day';
import { describeSymptoms } from '@/core/i18n/describe-reaction';
import { ReportProducts } from '@/entities/reaction/report-products';
import { useLanguage } from '@/hooks/use-language';
import { Badge } from '@/ui/badge';
import { Page } from '@/ui/page';
import { Loaded } from '../kit/loaded';
import { PagedList } from '../kit/paged-list';
import { Section } from '../kit/section';
import { useRead } from '../kit/use-endpoint';
import { useListState } from '../kit/use-list-state';
import { useNaming } from '../kit/use-naming';
import { LotTable } from './lot-table';

const TONES = { MILD: 'neutral', MODERATE: 'warning', SEVERE: 'danger' } as const;

export function ReportsPage(): ReactNode {
  const language = useLanguage();
  const { t, format } = language;
  const list = useListState({ pageSize: 20 });
  const [picked, setPicked] = useState<Pick<ReportedLot, 'productId' | 'lot'>>();
  const productId = picked?.lot === list.search ? picked.productId : undefined;
  const reports = useRead(getReactionReports, {
    query: { ...list.query, productId },
    keepPrevious: true,
  });
  const lots = useRead(getReportedLots);
  const outline = useRead(getOutline, { query: useNaming() });
  const nameOf = (id: number): string =>
    outline.data?.products.find((product) => product.id === id)?.name ?? `#${id}`;
  const date = (day: string): string => format.date(noonOf(day));
  function show(lot: NonNullable<typeof picked>): void {
    setPicked(lot);
    list.setSearch(lot.lot);
  }

  return (
    <Page title={t('REPORTS_TITLE')} lead={t('REPORTS_LEAD')} width="full">
      <Loaded query={outline}>
        {() => (
          <>
            <Section title={t('REPORTS_LOTS')} hint={t('REPORTS_LOTS_HINT')}>
              <Loaded query={lots}>
                {(rows) => <LotTable lots={rows} nameOf={nameOf} onShow={show} />}
              </Loaded>
            </Section>
            {productId !== undefined && (
              <Badge alignSelf="start">
                {t('REACTION_LOT', { product: nameOf(productId), lot: list.search })}
              </Badge>
            )}
            <PagedList
              list={list}
              query={reports}
              rows={(reply) => reply.reports}
              rowKey={({ id }) => id}
              label={t('REPORTS_TITLE')}
              searchLabel={t('REPORTS_SEARCH')}
              empty={{ title: t('REPORTS_EMPTY'), description: t('REPORTS_EMPTY_HINT') }}
              columns={[
                { header: t('REPORTS_RECEIVED'), cell: ({ receivedOn }) => date(receivedOn) },
                {
                  header: t('REACTION_SEVERITY'),
                  cell: ({ severity }) => (
                    <Badge tone={TONES[severity]}>{t(`REACTION_SEVERITY_${severity}`)}</Badge>
                  ),
                },
                { header: t('REACTION_SYMPTOMS'), cell: (row) => describeSymptoms(row, language) },
                {
                  header: t('REPORT_PRODUCTS'),
                  cell: ({ products }) => <ReportProducts products={products} nameOf={nameOf} />,
                },
                { header: t('PDF_MIXED_ON'), cell: ({ mixedOn }) => date(mixedOn) },
                { header: t('REACTION_NOTICED_ON'), cell: ({ noticedOn }) => date(noticedOn) },
              ]}
            />
          </>
        )}
      </Loaded>
    </Page>
  );
}
