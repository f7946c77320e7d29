import { Flex, chakra } from '@chakra-ui/react';
import { Camera, Columns2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { consentsOf } from '@/device/db/consents';
import { CompareDialog } from '@/entities/photo/compare-dialog';
import { PhotoGrid } from '@/entities/photo/photo-grid';
import { TakeDialog } from '@/entities/photo/take-dialog';
import { usePhotos } from '@/entities/photo/use-photos';
import { useAccount } from '@/hooks/account';
import { useLiveQuery } from '@/hooks/live';
import { useLanguage } from '@/hooks/use-language';
import { Button } from '@/ui/button';
import { Section } from './section';

const WHEN_EMPTY = {
  given: 'PHOTOS_NONE',
  unasked: 'PHOTOS_UNASKED',
  refused: 'PHOTOS_REFUSED',
} as const;

export function Photos({ clientUuid }: { clientUuid: string }): ReactNode {
  const { t } = useLanguage();
  const { store } = useAccount();
  const photos = usePhotos(clientUuid);
  const consents = useLiveQuery(() => consentsOf(store, clientUuid), [store, clientUuid]);
  const [dialog, setDialog] = useState<'take' | 'compare'>();
  if (!photos || !consents) return null;

  const choice = consents.choices.photos;
  const close = (): void => setDialog(undefined);
  const actions = (
    <Flex wrap="wrap" gap="2">
      {photos.length > 1 && (
        <Button variant="quiet" icon={Columns2} onClick={() => setDialog('compare')}>
          {t('PHOTO_COMPARE')}
        </Button>
      )}
      {choice === 'given' && (
        <Button variant="quiet" icon={Camera} onClick={() => setDialog('take')}>
          {t('PHOTO_ADD')}
        </Button>
      )}
    </Flex>
  );
  return (
    <Section title={t('PHOTOS')} action={actions}>
      {photos.length > 0 ? (
        <PhotoGrid photos={photos} />
      ) : (
        <chakra.p color="fg.muted">{t(WHEN_EMPTY[choice])}</chakra.p>
      )}
      {dialog === 'take' && <TakeDialog clientUuid={clientUuid} last={photos[0]} onClose={close} />}
      {dialog === 'compare' && <CompareDialog photos={photos} onClose={close} />}
    </Section>
  );
}
