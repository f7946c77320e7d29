import { useEffect, useState } from 'react';
import { photoType } from '@/core/records/photo';
import type { SavedPhoto } from '@/device/db/photos';
import { loadAttachment } from '@/device/sync/downloads';
import { useAccount } from '@/hooks/account';
import { now } from '@/hooks/device';
import { useSyncStanding } from '@/hooks/sync-standing';

/** `elsewhere`: only the tablet that took it has it so far. */
type Picture = ArrayBuffer | 'loading' | 'elsewhere' | 'unreachable';

/** A photo's picture. A fetch that failed is tried again after each sync. */
export function usePicture({ uuid, isUploaded }: SavedPhoto): Picture {
  const { uid, store, api } = useAccount();
  const lastSyncAt = useSyncStanding(uid)?.lastSyncAt;
  const [loaded, setLoaded] = useState<{ uuid: string; picture: Picture }>();
  const picture = loaded?.uuid === uuid ? loaded.picture : 'loading';
  const retryAt = picture === 'unreachable' ? lastSyncAt : undefined;

  useEffect(() => {
    let isWanted = true;
    const show = (next: Picture = 'elsewhere'): void => {
      if (isWanted) setLoaded({ uuid, picture: next });
    };
    loadAttachment({ store, api, now }, { type: photoType.type, uuid, isUploaded }).then(show, () =>
      show('unreachable'),
    );
    return () => void (isWanted = false);
  }, [store, api, uuid, isUploaded, retryAt]);
  return picture;
}
