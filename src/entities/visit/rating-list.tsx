import { Flex, chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { noonOf } from '@/core/domain/day';
import type { Progress } from '@/core/domain/visit/progress';
import type { Rating } from '@/core/domain/visit/visit';
import { useCatalogue } from '@/hooks/catalogue';
import { useLanguage } from '@/hooks/use-language';

export function RatingList(props: { ratings: Rating[]; progress?: Progress[] }): ReactNode {
  const { ratings, progress } = props;
  const { t, nameOf, format } = useLanguage();
  const { indicators } = useCatalogue();
  return (
    <chakra.ul _empty={{ display: 'none' }}>
      {ratings.map(({ skinIndicatorId: id, severity }) => {
        const baseline = progress?.find(({ skinIndicatorId }) => skinIndicatorId === id)?.baseline;
        return (
          <Flex as="li" key={id} wrap="wrap" align="baseline" columnGap="3">
            <span>
              {nameOf(indicators.get(id))}: <b>{t(`RATING_${severity}`)}</b>
            </span>{' '}
            {baseline && (
              <chakra.span fontSize="sm" color="fg.muted">
                {format.date(noonOf(baseline.day))}: {t(`RATING_${baseline.severity}`)}
              </chakra.span>
            )}
          </Flex>
        );
      })}
    </chakra.ul>
  );
}
