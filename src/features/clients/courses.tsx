import { Flex, Grid, chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { noonOf } from '@/core/domain/day';
import { coursesIn, type Point } from '@/core/domain/visit/progress';
import { SEVERITIES } from '@/core/domain/visit/visit';
import type { SavedVisit } from '@/device/db/visits';
import { useCatalogue } from '@/hooks/catalogue';
import { useLanguage } from '@/hooks/use-language';
import { Card } from '@/ui/card';
import { Section } from './section';

const [WIDTH, STEP, MARGIN, AXIS] = [280, 13, 6, 16];
const yOf = (severity: number): number => MARGIN + (4 - severity) * STEP;

function Chart({ name, points }: { name: string; points: Point[] }): ReactNode {
  const { t, format } = useLanguage();
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return null;
  const dateOf = ({ day }: Point): string => format.date(noonOf(day));
  const since = ({ day }: Point): number => Date.parse(day) - Date.parse(first.day);
  const xOf = (point: Point): number =>
    AXIS + (since(point) / since(last)) * (WIDTH - AXIS - MARGIN);
  const spoken = points.map((point) => `${dateOf(point)}: ${t(`RATING_${point.severity}`)}`);
  return (
    <Card as="li" px="4" py="3">
      <chakra.p fontWeight="medium">{name}</chakra.p>
      <chakra.p mb="2" fontSize="sm" color="fg.muted">
        {t(`RATING_${first.severity}`)} → {t(`RATING_${last.severity}`)}
      </chakra.p>
      <chakra.svg
        // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- an inline drawing follows the theme
        role="img"
        aria-label={`${name}. ${spoken.join('; ')}`}
        viewBox={`0 0 ${WIDTH} ${yOf(0) + MARGIN}`}
        w="full"
        color="accent"
        css={{ '& line': { stroke: 'border' }, '& text': { fill: 'fg.muted', fontSize: '9px' } }}
      >
        {SEVERITIES.map((level) => (
          <g key={level}>
            {level % 2 === 0 && <text y={yOf(level) + 3}>{level}</text>}
            <line x1={AXIS} x2={WIDTH - MARGIN} y1={yOf(level)} y2={yOf(level)} />
          </g>
        ))}
        <polyline
          points={points.map((point) => `${xOf(point)},${yOf(point.severity)}`).join(' ')}
          fill="none"
          stroke="currentColor"
          strokeWidth={2}
        />
        {points.map((point) => (
          <circle
            key={point.day}
            cx={xOf(point)}
            cy={yOf(point.severity)}
            r={3.5}
            fill="currentColor"
          />
        ))}
      </chakra.svg>
      <Flex aria-hidden justify="space-between" gap="2" fontSize="xs" color="fg.muted">
        <span>{dateOf(first)}</span>
        <span>{dateOf(last)}</span>
      </Flex>
    </Card>
  );
}

/** A small chart for each condition that was rated on two days or more. */
export function Courses({ visits }: { visits: SavedVisit[] }): ReactNode {
  const { t, nameOf } = useLanguage();
  const { indicators } = useCatalogue();
  const courses = [...coursesIn(visits)].filter(([, points]) => points.length > 1);
  if (courses.length === 0) return null;
  return (
    <Section title={t('RATING_COURSES')}>
      <Grid as="ul" templateColumns="repeat(auto-fill, minmax(min(19rem, 100%), 1fr))" gap="3">
        {courses.map(([id, points]) => (
          <Chart key={id} name={nameOf(indicators.get(id))} points={points} />
        ))}
      </Grid>
    </Section>
  );
}
