import { Grid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Insights } from '@/core/contract/insights';
import { noonOf } from '@/core/domain/day';
import { groupBy } from '@/core/domain/groups';
import { toLanguageTag } from '@/core/domain/locale';
import { useLanguage } from '@/hooks/use-language';
import { Bars } from './bars';
import { Figure } from './figure';
import type { NameOf } from './use-entry-names';

const total = <Field extends string>(cells: Record<Field, number>[], field: Field): number =>
  cells.reduce((all, cell) => all + cell[field], 0);

interface Amounts {
  label: string;
  /** One for each region that shows it. */
  cells: { jars: number; ml: number }[];
}

function AmountFigure(props: {
  title: string;
  hint?: string;
  heading: string;
  rows: Amounts[];
}): ReactNode {
  const { t } = useLanguage();
  const sum = ({ cells }: Amounts, field: 'jars' | 'ml'): number | string =>
    cells.length > 0 ? total(cells, field) : t('INSIGHTS_WITHHELD');
  const barOf = ({ label, cells }: Amounts) => {
    const [jars, ml] = [total(cells, 'jars'), total(cells, 'ml')];
    const text = jars > 0 ? t('INSIGHTS_AMOUNT', { jars, ml }) : t('INSIGHTS_WITHHELD');
    return { label, value: jars, text };
  };
  return (
    <Figure
      {...props}
      columns={[
        [props.heading, ({ label }) => label],
        [t('MIXING_BATCHES'), (row) => sum(row, 'jars')],
        [t('INSIGHTS_ML'), (row) => sum(row, 'ml')],
      ]}
      chart={(rows) => <Bars bars={rows.map(barOf)} />}
    />
  );
}

interface Share {
  label: string;
  part: number;
  rest: number;
}

function ShareFigure(props: {
  title: string;
  hint: string;
  headings: [string, string, string];
  rows: Share[];
}): ReactNode {
  const { t } = useLanguage();
  const [ofLabel, ofPart, ofRest] = props.headings;
  const shareOf = ({ part, rest }: Share): number => part / (part + rest);
  const barOf = (row: Share) => {
    const text = t('INSIGHTS_SHARE', { share: shareOf(row), whole: row.part + row.rest });
    return { label: row.label, value: shareOf(row), text };
  };
  return (
    <Figure
      {...props}
      rows={props.rows.toSorted((one, other) => shareOf(other) - shareOf(one))}
      columns={[
        [ofLabel, ({ label }) => label],
        [ofPart, ({ part }) => part],
        [ofRest, ({ rest }) => rest],
      ]}
      chart={(rows) => <Bars whole={1} bars={rows.map(barOf)} />}
    />
  );
}

const largestFirst = (rows: Amounts[]): Amounts[] =>
  rows.toSorted((one, other) => total(other.cells, 'jars') - total(one.cells, 'jars'));

/** Every total here is a sum of cells that are shown, so it can give no withheld one away. */
export function UsageFigures({
  months,
  regions,
  nameOf,
}: Insights & { nameOf: NameOf }): ReactNode {
  const { t, locale } = useLanguage();
  const monthNames = new Intl.DateTimeFormat(toLanguageTag(locale), {
    month: 'long',
    year: 'numeric',
  });
  const byMonth = groupBy(
    regions.flatMap((each) => each.months),
    ({ month }) => month,
  );
  const byProduct = groupBy(
    regions.flatMap((each) => each.products),
    ({ productId }) => productId,
  );
  const byCondition = groupBy(
    regions.flatMap((each) => each.conditions),
    ({ indicatorId }) => indicatorId,
  );
  const progress = groupBy(
    regions.flatMap((each) => each.progress),
    ({ indicatorId }) => indicatorId,
  );
  return (
    <Grid templateColumns={{ base: 'minmax(0, 1fr)', lg: 'repeat(2, minmax(0, 1fr))' }} gap="4">
      <AmountFigure
        title={t('INSIGHTS_BY_MONTH')}
        heading={t('INSIGHTS_MONTH')}
        rows={months.map((month) => ({
          label: monthNames.format(new Date(noonOf(`${month}-15`))),
          cells: byMonth.get(month) ?? [],
        }))}
      />
      <AmountFigure
        title={t('INSIGHTS_BY_PRODUCT')}
        heading={t('INSIGHTS_PRODUCT')}
        rows={largestFirst(
          [...byProduct].map(([id, cells]) => ({ label: nameOf('products', id), cells })),
        )}
      />
      <AmountFigure
        title={t('INSIGHTS_BY_CONDITION')}
        hint={t('INSIGHTS_BY_CONDITION_HINT')}
        heading={t('INSIGHTS_CONDITION')}
        rows={largestFirst(
          [...byCondition].map(([id, cells]) => ({ label: nameOf('indicators', id), cells })),
        )}
      />
      <ShareFigure
        title={t('INSIGHTS_UNHELPED')}
        hint={t('INSIGHTS_UNHELPED_HINT')}
        headings={[t('INSIGHTS_CONDITION'), t('INSIGHTS_NO_BETTER'), t('INSIGHTS_BETTER')]}
        rows={[...progress].map(([id, cells]) => ({
          label: nameOf('indicators', id),
          part: total(cells, 'unhelped'),
          rest: total(cells, 'improved'),
        }))}
      />
      <AmountFigure
        title={t('INSIGHTS_BY_REGION')}
        heading={t('INSIGHTS_REGION')}
        rows={largestFirst(regions.map((region) => ({ label: region.name, cells: region.months })))}
      />
      <ShareFigure
        title={t('INSIGHTS_PROPOSALS')}
        hint={t('INSIGHTS_PROPOSALS_HINT')}
        headings={[t('INSIGHTS_REGION'), t('INSIGHTS_KEPT'), t('INSIGHTS_CHANGED')]}
        rows={regions.flatMap(({ name, proposals }) =>
          proposals ? { label: name, part: proposals.kept, rest: proposals.changed } : [],
        )}
      />
    </Grid>
  );
}
