import { Flex, Grid } from '@chakra-ui/react';
import { ClipboardCheck, Pencil, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { progressAt } from '@/core/domain/visit/progress';
import { isFollowUp } from '@/core/domain/visit/visit';
import { deleteVisit, type SavedVisit } from '@/device/db/visits';
import { Detail } from '@/entities/client/health-details';
import { RatingList } from '@/entities/visit/rating-list';
import { useAccount } from '@/hooks/account';
import { now } from '@/hooks/device';
import { useLanguage } from '@/hooks/use-language';
import { Button } from '@/ui/button';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { useStorageWrite } from '@/ui/use-storage-write';
import { FollowUpDialog } from '../follow-up-dialog';
import type { ClientRecords } from '../use-records';
import type { RowKind } from './row';
import { RowCard } from './row-card';

function VisitCard({ visit, records }: { visit: SavedVisit; records: ClientRecords }): ReactNode {
  const { t } = useLanguage();
  const { store } = useAccount();
  const write = useStorageWrite();
  const [dialog, setDialog] = useState<'edit' | 'delete'>();
  const close = (): void => setDialog(undefined);
  const { clientUuid, day, severities, regularity, note } = visit;
  const jar = records.batches.find(({ uuid }) => uuid === visit.batchUuid);
  const progress = isFollowUp(visit) ? progressAt(visit, records.visits, jar) : [];
  return (
    <RowCard day={day} title={t(isFollowUp(visit) ? 'FOLLOW_UP' : 'RATING')} record={visit}>
      <RatingList ratings={severities} progress={progress} />
      <Grid as="dl" templateColumns="1fr 1fr" gap="3" _empty={{ display: 'none' }}>
        <Detail label={t('FOLLOW_UP_JAR')}>{jar?.number}</Detail>
        <Detail label={t('FOLLOW_UP_USE')}>{regularity && t(`FOLLOW_UP_USE_${regularity}`)}</Detail>
        <Detail wide label={t('FOLLOW_UP_NOTE')}>
          {note}
        </Detail>
      </Grid>
      <Flex wrap="wrap" gap="2" m="-2">
        {records.choices.healthData !== 'refused' && (
          <Button variant="quiet" icon={Pencil} onClick={() => setDialog('edit')}>
            {t('FOLLOW_UP_CORRECT')}
          </Button>
        )}
        <Button variant="quiet" icon={Trash2} onClick={() => setDialog('delete')}>
          {t('ACTION_DELETE')}
        </Button>
      </Flex>
      {dialog === 'edit' && (
        <FollowUpDialog clientUuid={clientUuid} records={records} seen={visit} onClose={close} />
      )}
      {dialog === 'delete' && (
        <ConfirmDialog
          danger
          title={t('FOLLOW_UP_DELETE_QUESTION')}
          confirmLabel={t('ACTION_DELETE')}
          onConfirm={() => write(deleteVisit(store, visit, now()))}
          onClose={close}
        >
          <p>{t('FOLLOW_UP_DELETE_HINT')}</p>
        </ConfirmDialog>
      )}
    </RowCard>
  );
}

export const visitRows: RowKind = (records) =>
  records.visits.map((visit) => ({
    key: visit.uuid,
    day: visit.day,
    createdDate: visit.createdDate,
    icon: ClipboardCheck,
    content: <VisitCard visit={visit} records={records} />,
  }));
