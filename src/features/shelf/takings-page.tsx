import { Box, Flex, chakra } from '@chakra-ui/react';
import { CalendarDays, Download } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { dayOf, noonOf } from '@/core/domain/day';
import { toLanguageTag } from '@/core/domain/locale';
import { monthOf } from '@/core/domain/price/month';
import type { Sale } from '@/core/domain/price/sale';
import { saleType } from '@/core/records/prices';
import { listBatches, type SavedBatch } from '@/device/db/batches';
import { listRecords } from '@/device/db/read-records';
import { csvOf } from '@/core/spreadsheet/csv-of';
import { useAccount } from '@/hooks/account';
import { useCatalogue } from '@/hooks/catalogue';
import { now } from '@/hooks/device';
import { useLiveQuery } from '@/hooks/live';
import { useLanguage } from '@/hooks/use-language';
import { useMoney } from '@/hooks/use-money';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';
import { EmptyState } from '@/ui/empty-state';
import { useFileDelivery } from '@/ui/file-delivery';
import { Page } from '@/ui/page';
import { SelectField } from '@/ui/select-field';
import { Spinner } from '@/ui/spinner';
import { Switch } from '@/ui/switch';
import { gapsIn, monthTable } from './month-table';
import { ShelfLinks } from './shelf-links';

const Table = chakra('table', {
  base: {
    w: 'full',
    fontVariantNumeric: 'tabular-nums',
    '& :is(th, td)': { px: '4', py: '2.5', textAlign: 'end', fontWeight: 'inherit' },
    '& th:first-of-type': { textAlign: 'start' },
    '& thead': { fontSize: 'sm', color: 'fg.muted' },
    '& tbody tr': { borderTopWidth: '1px', _last: { fontWeight: 'semibold', bg: 'accent.subtle' } },
  },
});

function Figures({ label, table }: { label: string; table: string[][] }): ReactNode {
  const [headings = [], ...rows] = table;
  return (
    <Box
      as="section"
      aria-label={label}
      tabIndex={0}
      overflowX="auto"
      bg="bg.surface"
      borderWidth="1px"
      rounded="lg"
    >
      <Table>
        <thead>
          <tr>
            {headings.map((heading, column) => (
              <th key={column} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells], row) => (
            <tr key={row}>
              <th scope="row">{name}</th>
              {cells.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
    </Box>
  );
}

function MonthFigures({ jars, sales }: { jars: SavedBatch[]; sales: Sale[] }): ReactNode {
  const { t, format, nameOf, locale } = useLanguage();
  const { money, bare } = useMoney();
  const { products } = useCatalogue();
  const files = useFileDelivery();
  const thisMonth = dayOf(now()).slice(0, 7);
  const [month, setMonth] = useState(thisMonth);
  // Off at each visit, since a client may be watching.
  const [withCosts, setWithCosts] = useState(false);
  const figures = useMemo(() => monthOf(month, jars, sales), [month, jars, sales]);

  const days = [...jars.map(({ mixedOn }) => mixedOn), ...sales.map(({ soldOn }) => soldOn)];
  const months = [...new Set([thisMonth, month, ...days.map((day) => day.slice(0, 7))])]
    .sort()
    .reverse();
  const monthNames = new Intl.DateTimeFormat(toLanguageTag(locale), {
    month: 'long',
    year: 'numeric',
  });
  const nameOfMonth = (each: string): string => monthNames.format(new Date(noonOf(`${each}-01`)));
  const wording = { t, format, nameOfProduct: (id: number) => nameOf(products.get(id)) };
  const isEmpty = figures.total.jars === 0;

  function download(): void {
    const table = monthTable(figures, { ...wording, amount: bare, withCosts: true });
    const gaps = gapsIn(figures, { t, withCosts: true });
    const csv = csvOf([...table, ...gaps.map((gap) => [gap])], format);
    files.deliver(new File([csv], `mixtura-${month}.csv`, { type: 'text/csv' }));
  }

  return (
    <>
      <Flex wrap="wrap" align="center" columnGap="5" rowGap="2">
        <SelectField
          hideLabel
          label={t('TAKINGS_MONTH')}
          value={month}
          onChange={({ target }) => setMonth(target.value)}
        >
          {months.map((each) => (
            <option key={each} value={each}>
              {nameOfMonth(each)}
            </option>
          ))}
        </SelectField>
        <Switch
          label={t('PRICES_SHOW_COSTS')}
          checked={withCosts}
          onChange={({ target }) => setWithCosts(target.checked)}
        />
        <Button variant="primary" icon={Download} ms="auto" disabled={isEmpty} onClick={download}>
          {t('TAKINGS_DOWNLOAD')}
        </Button>
      </Flex>
      {gapsIn(figures, { t, withCosts }).map((gap) => (
        <Alert key={gap} tone="warning">
          {gap}
        </Alert>
      ))}
      {isEmpty ? (
        <EmptyState icon={CalendarDays} title={t('TAKINGS_NONE')} />
      ) : (
        <Figures
          label={nameOfMonth(month)}
          table={monthTable(figures, { ...wording, amount: money, withCosts })}
        />
      )}
      {files.dialog}
    </>
  );
}

export function TakingsPage(): ReactNode {
  const { t } = useLanguage();
  const { store } = useAccount();
  const records = useLiveQuery(
    async () => ({ jars: await listBatches(store), sales: await listRecords(store, saleType) }),
    [store],
  );
  return (
    <Page
      title={t('TAKINGS_TITLE')}
      lead={t('TAKINGS_HINT')}
      actions={<ShelfLinks from="/takings" />}
    >
      {records ? <MonthFigures {...records} /> : <Spinner />}
    </Page>
  );
}
