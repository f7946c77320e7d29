import { Flex, chakra } from '@chakra-ui/react';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { noonOf } from '@/core/domain/day';
import type { Point } from '@/core/domain/visit/progress';
import { SEVERITIES, type Severity } from '@/core/domain/visit/visit';
import { useLanguage } from '@/hooks/use-language';
import { IconButton } from '@/ui/icon-button';
import { SegmentedControl } from '@/ui/segmented-control';

interface RatingFieldProps {
  name: string;
  value: Severity | undefined;
  before: Point | undefined;
  onChange: (value: Severity | undefined) => void;
}

const FIVE_ALIKE = {
  '& > [role=radiogroup]': { flex: 1, flexWrap: 'wrap' },
  '& label': { flex: '1 1 0', minW: 'max-content', px: '2!' },
};

export function RatingField({ name, value, before, onChange }: RatingFieldProps): ReactNode {
  const { t, format } = useLanguage();
  return (
    <div>
      <Flex wrap="wrap" align="baseline" columnGap="3" mb="1">
        <chakra.span fontWeight="medium">{name}</chakra.span>
        {before && (
          <chakra.span fontSize="sm" color="fg.muted">
            {format.date(noonOf(before.day))}: {t(`RATING_${before.severity}`)}
          </chakra.span>
        )}
      </Flex>
      <Flex gap="1" css={FIVE_ALIKE}>
        <SegmentedControl
          label={`${t('RATING')}: ${name}`}
          options={SEVERITIES.map((each) => ({
            value: each,
            label: `${each} ${t(`RATING_${each}`)}`,
          }))}
          value={value}
          onChange={onChange}
        />
        <IconButton
          icon={X}
          label={t('RATING_CLEAR', { name })}
          onClick={() => onChange(undefined)}
        />
      </Flex>
    </div>
  );
}
