import { Flex, chakra } from '@chakra-ui/react';
import { FolderHeart, GitCompareArrows } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { SavedClient } from '@/device/db/clients';
import { RecordButtons } from '@/entities/reaction/record-buttons';
import { useLanguage } from '@/hooks/use-language';
import { BoundedList } from '@/ui/bounded-list';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { EmptyState } from '@/ui/empty-state';
import { CompareDialog } from '../compare-dialog';
import { Section } from '../section';
import type { ClientRecords } from '../use-records';
import { formulaRows, withoutCopies } from './formula-rows';
import { jarRows, UnclaimedJars } from './jar-rows';
import { PhotoButtons, photoRows } from './photo-rows';
import { reactionRows } from './reaction-rows';
import type { Row, RowKind } from './row';
import { visitRows } from './visit-rows';

const ROW_KINDS: readonly RowKind[] = [formulaRows, jarRows, visitRows, photoRows, reactionRows];

const ROWS_AT_A_TIME = 10;
const WHY_NO_PHOTOS = { unasked: 'PHOTOS_UNASKED', refused: 'PHOTOS_REFUSED' } as const;

const Item = chakra('li', {
  base: {
    position: 'relative',
    ps: { sm: '2.75rem' },
    pb: '4',
    '&:not(:last-child)::before': {
      content: { sm: '""' },
      position: 'absolute',
      insetStart: '4',
      top: '12',
      bottom: '-4',
      borderStartWidth: '1px',
    },
  },
});

const Marker = chakra('span', {
  base: {
    position: 'absolute',
    insetStart: 0,
    top: '4',
    display: { base: 'none', sm: 'grid' },
    placeItems: 'center',
    boxSize: '8',
    rounded: 'full',
    bg: 'accent.subtle',
    color: 'accent',
  },
});

const latestFirst = (one: Row, other: Row): number =>
  other.day.localeCompare(one.day) ||
  Date.parse(other.createdDate) - Date.parse(one.createdDate) ||
  one.key.localeCompare(other.key);

export function Timeline(props: { client: SavedClient; records: ClientRecords }): ReactNode {
  const { client, records } = props;
  const { t } = useLanguage();
  const [isComparing, setComparing] = useState(false);
  const rows = ROW_KINDS.flatMap((rowsOf) => rowsOf(records)).sort(latestFirst);
  const formulas = withoutCopies(records);
  const actions = (
    <Flex wrap="wrap">
      <RecordButtons clientUuid={client.uuid} jars={records.batches} />
      <PhotoButtons clientUuid={client.uuid} records={records} />
      {formulas.length > 1 && (
        <Button variant="quiet" icon={GitCompareArrows} onClick={() => setComparing(true)}>
          {t('VISITS_COMPARE')}
        </Button>
      )}
    </Flex>
  );
  return (
    <Section title={t('TIMELINE')} action={actions}>
      <UnclaimedJars client={client} records={records} />
      {rows.length === 0 && (
        <Card p="0">
          <EmptyState
            icon={FolderHeart}
            title={t('FORMULAS_NONE')}
            description={t('VISITS_NONE_HINT')}
          />
        </Card>
      )}
      <BoundedList items={rows} step={ROWS_AT_A_TIME}>
        {({ key, icon: Icon, content }) => (
          <Item key={key}>
            <Marker>
              <Icon size={16} />
            </Marker>
            {content}
          </Item>
        )}
      </BoundedList>
      {records.choices.photos !== 'given' && (
        <chakra.p fontSize="sm" color="fg.muted">
          {t(
            records.photos.length > 0
              ? 'PHOTOS_WITHOUT_CONSENT'
              : WHY_NO_PHOTOS[records.choices.photos],
          )}
        </chakra.p>
      )}
      {isComparing && <CompareDialog formulas={formulas} onClose={() => setComparing(false)} />}
    </Section>
  );
}
