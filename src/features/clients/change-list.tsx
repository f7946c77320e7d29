import { Flex, Grid, chakra } from '@chakra-ui/react';
import { Minus, Plus, RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import type { FormulaContent } from '@/core/domain/formula/formula';
import { compareVisits } from '@/core/domain/formula/visit-changes';
import { useCatalogue } from '@/hooks/catalogue';
import { useLanguage } from '@/hooks/use-language';
import { Badge } from '@/ui/badge';
import { describeChanges, type ChangeLine } from './describe-changes';

const LOOKS = {
  ADDED: { Icon: Plus, tone: 'accent' },
  CHANGED: { Icon: RefreshCw, tone: 'warning' },
  REMOVED: { Icon: Minus, tone: 'neutral' },
} as const;

function Line({ kind, name, detail }: ChangeLine): ReactNode {
  const { t } = useLanguage();
  const { Icon, tone } = LOOKS[kind];
  return (
    <Flex as="li" align="baseline" gap="2.5" py="0.5">
      <Badge tone={tone} flexShrink={0} minW="24" alignSelf="flex-start">
        <Icon size="1em" />
        {t(`CHANGE_${kind}`)}
      </Badge>{' '}
      <Flex flex="1" alignSelf="flex-start" wrap="wrap" align="baseline" columnGap="3" minW={0}>
        <span>{name}</span>{' '}
        <chakra.span fontSize="sm" color="fg.muted">
          {detail}
        </chakra.span>
      </Flex>
    </Flex>
  );
}

interface ChangeListProps {
  before: FormulaContent;
  after: FormulaContent;
}

export function ChangeList({ before, after }: ChangeListProps): ReactNode {
  const language = useLanguage();
  const groups = describeChanges(compareVisits(before, after), useCatalogue(), language);
  if (groups.length === 0) return <chakra.p color="fg.muted">{language.t('CHANGE_NONE')}</chakra.p>;
  return (
    <Grid gap="3">
      {groups.map(({ title, lines }) => (
        <div key={title}>
          <chakra.p mb="0.5" textStyle="eyebrow" color="fg.muted">
            {title}
          </chakra.p>
          <ul>
            {lines.map((line, index) => (
              <Line key={index} {...line} />
            ))}
          </ul>
        </div>
      ))}
    </Grid>
  );
}
