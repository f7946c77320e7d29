import { Camera, Columns2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { SavedPhoto } from '@/device/db/photos';
import { CompareDialog } from '@/entities/photo/compare-dialog';
import { PhotoGrid } from '@/entities/photo/photo-grid';
import { TakeDialog } from '@/entities/photo/take-dialog';
import { useLanguage } from '@/hooks/use-language';
import { Button } from '@/ui/button';
import type { ClientRecords } from '../use-records';
import type { RowKind } from './row';
import { RowCard } from './row-card';

function PhotoCard({ day, photos }: { day: string; photos: SavedPhoto[] }): ReactNode {
  const { t } = useLanguage();
  return (
    <RowCard day={day} title={t('PHOTOS')}>
      <PhotoGrid photos={photos} hidesDays />
    </RowCard>
  );
}

/** One row for each day, placed by that day's latest photo. */
export const photoRows: RowKind = ({ photos }) =>
  photos.flatMap(({ uuid, takenOn: day, createdDate }) => {
    const ofDay = photos.filter(({ takenOn }) => takenOn === day);
    if (ofDay[0]?.uuid !== uuid) return [];
    const content = <PhotoCard day={day} photos={ofDay} />;
    return { key: `photos ${day}`, day, createdDate, icon: Camera, content };
  });

export function PhotoButtons(props: { clientUuid: string; records: ClientRecords }): ReactNode {
  const { clientUuid, records } = props;
  const { photos, choices } = records;
  const { t } = useLanguage();
  const [dialog, setDialog] = useState<'take' | 'compare'>();
  const close = (): void => setDialog(undefined);
  return (
    <>
      {choices.photos === 'given' && (
        <Button variant="quiet" icon={Camera} onClick={() => setDialog('take')}>
          {t('PHOTO_ADD')}
        </Button>
      )}
      {photos.length > 1 && (
        <Button variant="quiet" icon={Columns2} onClick={() => setDialog('compare')}>
          {t('PHOTO_COMPARE')}
        </Button>
      )}
      {dialog === 'take' && <TakeDialog clientUuid={clientUuid} last={photos[0]} onClose={close} />}
      {dialog === 'compare' && <CompareDialog photos={photos} onClose={close} />}
    </>
  );
}
