import { Flex, chakra } from '@chakra-ui/react';
import { Camera as CameraIcon, ImageUp, SwitchCamera } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { MAX_ATTACHMENT_BYTES } from '@/core/contract/attachments';
import { MAX_PHOTOS_PER_SALON } from '@/core/domain/photo/photo';
import type { MessageKey } from '@/core/i18n/keys';
import { addPhoto, type SavedPhoto } from '@/device/db/photos';
import { useAccount } from '@/hooks/account';
import { now } from '@/hooks/device';
import { useBusy } from '@/hooks/use-busy';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';
import { Checkbox } from '@/ui/checkbox';
import { Dialog } from '@/ui/dialog';
import { IconButton } from '@/ui/icon-button';
import { takeFile } from '@/ui/take-file';
import { Camera, type CameraState } from './camera';
import { Jpeg } from './jpeg';
import { Frame } from './picture';
import { shrinkPhoto } from './shrink-photo';
import { usePicture } from './use-photos';

const LIMITS = {
  megabytes: 30,
  kilobytes: MAX_ATTACHMENT_BYTES / 1000,
  param: MAX_PHOTOS_PER_SALON,
};
const PROBLEMS = { noConsent: 'PHOTO_NO_CONSENT', salonFull: 'ERROR_PHOTO_SALON_FULL' } as const;
const FAINT = { opacity: 0.3 };

/** Lies over the camera's view, so that the next photo can be framed like the last. */
function Guide({ photo }: { photo: SavedPhoto }): ReactNode {
  const { t } = useLanguage();
  const picture = usePicture(photo);
  if (picture === 'loading') return null;
  if (typeof picture !== 'string')
    return <Jpeg bytes={picture} alt={t('PHOTO_GUIDE_ALT')} css={FAINT} />;
  return (
    <Flex as="span" align="flex-end" p="2">
      <chakra.span px="2" rounded="sm" bg="bg.surface" fontSize="sm">
        {t('PHOTO_GUIDE_MISSING')}
      </chakra.span>
    </Flex>
  );
}

interface TakeDialogProps {
  clientUuid: string;
  last: SavedPhoto | undefined;
  onClose: () => void;
}

export function TakeDialog({ clientUuid, last, onClose }: TakeDialogProps): ReactNode {
  const { t } = useLanguage();
  const { store } = useAccount();
  const video = useRef<HTMLVideoElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const [busy, whileBusy] = useBusy();
  const [camera, setCamera] = useState<CameraState>('starting');
  const [isFront, setFront] = useState(false);
  const [showsGuide, setShowsGuide] = useState(true);
  const [taken, setTaken] = useState<ArrayBuffer>();
  const [problem, setProblem] = useState<MessageKey>();

  function take(source: Blob | HTMLVideoElement): void {
    setProblem(undefined);
    whileBusy(() => shrinkPhoto(source)).then(setTaken, () => setProblem('PHOTO_UNREADABLE'));
  }

  function choose(file: File): void {
    if (file.size > LIMITS.megabytes * 1_000_000) setProblem('PHOTO_FILE_TOO_LARGE');
    else take(file);
  }

  function save(bytes: ArrayBuffer): void {
    whileBusy(() => addPhoto(store, { clientUuid, bytes, now: now() })).then(
      (result) => ('problem' in result ? setProblem(PROBLEMS[result.problem]) : onClose()),
      () => setProblem('STORAGE_WRITE_FAILED'),
    );
  }

  function retake(): void {
    setTaken(undefined);
    setProblem(undefined);
    setCamera('starting');
  }

  const footer = taken ? (
    <>
      <Button onClick={retake}>{t('PHOTO_RETAKE')}</Button>
      <Button variant="primary" busy={busy} onClick={() => save(taken)}>
        {t('ACTION_SAVE')}
      </Button>
    </>
  ) : (
    <>
      <Button icon={ImageUp} onClick={() => picker.current?.click()}>
        {t('PHOTO_FROM_FILE')}
      </Button>
      <Button
        variant="primary"
        icon={CameraIcon}
        busy={busy}
        disabled={camera !== 'live'}
        onClick={() => video.current && take(video.current)}
      >
        {t('PHOTO_TAKE')}
      </Button>
    </>
  );
  const hasView = taken !== undefined || camera !== 'unavailable';
  return (
    <Dialog title={t('PHOTO_ADD')} width="prose" footer={footer} onClose={onClose}>
      {problem && <Alert tone="danger">{t(problem, LIMITS)}</Alert>}
      {hasView ? (
        <>
          <Frame h="52dvh">
            {taken ? (
              <Jpeg bytes={taken} alt={t('PHOTO_NEW')} />
            ) : (
              <Camera video={video} isFront={isFront} onState={setCamera} />
            )}
            {last && showsGuide && !taken && <Guide photo={last} />}
          </Frame>
          {!taken && (
            <Flex align="center" gap="3" my="-2">
              {last && (
                <Checkbox
                  label={t('PHOTO_GUIDE')}
                  checked={showsGuide}
                  onChange={({ target }) => setShowsGuide(target.checked)}
                />
              )}
              <IconButton
                icon={SwitchCamera}
                label={t('PHOTO_SWITCH')}
                ms="auto"
                onClick={() => setFront(!isFront)}
              />
            </Flex>
          )}
        </>
      ) : (
        <Alert>{t('PHOTO_NO_CAMERA')}</Alert>
      )}
      <chakra.p fontSize="sm" color="fg.muted">
        {t('PHOTO_LIMITS', LIMITS)}
      </chakra.p>
      <input
        ref={picker}
        type="file"
        accept="image/*"
        hidden
        onChange={({ target }) => takeFile(target, choose)}
      />
    </Dialog>
  );
}
