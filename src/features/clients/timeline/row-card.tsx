import { Flex, chakra } from '@chakra-ui/react';
import { useId, type ReactNode } from 'react';
import { noonOf } from '@/core/domain/day';
import type { Day } from '@/core/domain/jar/shelf-life';
import type { SyncState } from '@/device/db/rows';
import { ColleagueBadge } from '@/entities/account/colleague-badge';
import { useLanguage } from '@/hooks/use-language';
import { Card } from '@/ui/card';
import { StateBadge } from '@/ui/state-badge';

interface RowCardProps {
  day: Day;
  title: string;
  /** For its badges. */
  record?: { authorUid: string; state: SyncState };
  lead?: string;
  children: ReactNode;
}

export function RowCard({ day, title, record, lead, children }: RowCardProps): ReactNode {
  const { format } = useLanguage();
  const headingId = useId();
  return (
    <Card
      as="article"
      aria-labelledby={headingId}
      display="grid"
      gridTemplateColumns="minmax(0, 1fr)"
      gap="4"
    >
      <div>
        <Flex wrap="wrap" align="center" columnGap="3" rowGap="1">
          <chakra.h3 id={headingId} textStyle="subheading" color="accent">
            {format.date(noonOf(day))}{' '}
            <chakra.span
              ms="2"
              fontFamily="body"
              fontSize="sm"
              color="fg.muted"
              whiteSpace="nowrap"
            >
              {title}
            </chakra.span>
          </chakra.h3>
          {record && <ColleagueBadge authorUid={record.authorUid} />}
          {record && record.state !== 'synced' && <StateBadge state={record.state} />}
        </Flex>
        {lead && <chakra.p color="fg.muted">{lead}</chakra.p>}
      </div>
      {children}
    </Card>
  );
}
