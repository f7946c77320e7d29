import { chakra } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { noonOf } from '@/core/domain/day';
import { listUnsentAttachments } from '@/device/db/attachments';
import type { SavedPhoto } from '@/device/db/photos';
import { useAccount } from '@/hooks/account';
import { useLiveQuery } from '@/hooks/live';
import { useLanguage } from '@/hooks/use-language';
import { BoundedList } from '@/ui/bounded-list';
import { StateBadge } from '@/ui/state-badge';
import { PhotoDialog } from './photo-dialog';
import { Frame, Picture } from './picture';

const GRID = {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(9rem, 1fr))',
  gap: '3',
};
const CROPPED = { '& > img': { objectFit: 'cover' } };

interface PhotoGridProps {
  /** For one day of a timeline, those whose `takenOn` is that day. */
  photos: SavedPhoto[];
  /** Where a heading already names the day. */
  hidesDays?: boolean;
}

/** Each photo opens large, and can be deleted there. Only those on show are fetched. */
export function PhotoGrid({ photos, hidesDays }: PhotoGridProps): ReactNode {
  const { format } = useLanguage();
  const { store } = useAccount();
  const unsent = useLiveQuery(() => listUnsentAttachments(store), [store]);
  const [openUuid, setOpenUuid] = useState<string>();
  const open = photos.find(({ uuid }) => uuid === openUuid);
  return (
    <>
      <BoundedList items={photos} step={4} css={GRID}>
        {(photo) => (
          <li key={photo.uuid}>
            <chakra.button
              type="button"
              display="block"
              w="full"
              rounded="md"
              cursor="pointer"
              onClick={() => setOpenUuid(photo.uuid)}
            >
              <Frame aspectRatio={1} css={CROPPED}>
                <Picture photo={photo} />
              </Frame>
            </chakra.button>
            {!hidesDays && (
              <chakra.p mt="1" fontSize="sm" color="fg.muted">
                {format.date(noonOf(photo.takenOn))}
              </chakra.p>
            )}
            {unsent?.includes(photo.uuid) && (
              <StateBadge state={photo.refusal ? 'refused' : 'waiting'} />
            )}
          </li>
        )}
      </BoundedList>
      {open && <PhotoDialog photo={open} onClose={() => setOpenUuid(undefined)} />}
    </>
  );
}
