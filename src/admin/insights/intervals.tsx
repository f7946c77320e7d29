import { Flex, Grid, chakra } from '@chakra-ui/react';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Outcome } from '@/core/domain/insights/outcomes';
import { useLanguage } from '@/hooks/use-language';
import { Badge } from '@/ui/badge';
import { TextLink } from '@/ui/text-link';

export type NamedOutcome = Outcome & Record<'product' | 'indicator', string>;

const COLUMNS = { base: 'minmax(0, 1fr)', md: 'minmax(0, 3fr) minmax(0, 2fr)' };

/** Each change as a dot on its interval. The words beside it say the same. */
export function Intervals({ rows }: { rows: readonly NamedOutcome[] }): ReactNode {
  const { t, format } = useLanguage();
  const reach = Math.max(1, ...rows.flatMap(({ low, high }) => [-low, high]));
  const x = (value: number): string => `${50 + (48 * value) / reach}%`;
  return (
    <div>
      <Grid
        templateColumns={COLUMNS}
        columnGap="6"
        pb="2"
        fontSize="sm"
        color="fg.muted"
        aria-hidden
      >
        <span />
        <Flex justify="space-between" gap="4">
          <span>{t('OUTCOMES_AXIS_BETTER')}</span>
          <span>{t('OUTCOMES_AXIS_WORSE')}</span>
        </Flex>
      </Grid>
      <ul>
        {rows.map(({ product, indicator, flag, score, clients, change, low, high, ...ids }) => (
          <Grid
            as="li"
            key={`${ids.productId} ${ids.indicatorId}`}
            templateColumns={COLUMNS}
            columnGap="6"
            borderTopWidth="1px"
          >
            <chakra.div py="2">
              <Flex wrap="wrap" align="center" columnGap="2" overflowWrap="anywhere">
                <TextLink to="/admin/evaluations" search={{ product, indicator }}>
                  {`${product} · ${indicator}`}
                </TextLink>
                {ids.isBase && <Badge>{t('OUTCOMES_BASE')}</Badge>}
                {flag && (
                  <Badge tone="warning">
                    <TriangleAlert size="1em" />
                    {t(`OUTCOMES_${flag}`)}
                  </Badge>
                )}
              </Flex>
              <chakra.p fontSize="sm" color="fg.muted">
                {t('OUTCOMES_LINE', {
                  score: format.signed(score),
                  change: format.volume(change),
                  low: format.volume(low),
                  high: format.volume(high),
                  clients,
                })}
              </chakra.p>
            </chakra.div>
            <chakra.div position="relative" minH="6" color="accent">
              <svg
                aria-hidden
                width="100%"
                height="100%"
                style={{ position: 'absolute' }}
                stroke="currentColor"
              >
                <line x1="50%" x2="50%" y2="100%" strokeDasharray="2 3" />
                <line
                  x1={x(low)}
                  x2={x(high)}
                  y1="50%"
                  y2="50%"
                  strokeWidth="3"
                  strokeLinecap="round"
                />
                <circle cx={x(change)} cy="50%" r="5" fill="currentColor" />
              </svg>
            </chakra.div>
          </Grid>
        ))}
      </ul>
    </div>
  );
}
