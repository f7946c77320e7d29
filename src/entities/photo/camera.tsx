import { useEffect, type ReactNode, type RefObject } from 'react';
import { MAX_ATTACHMENT_PX } from '@/core/contract/attachments';
import { useLanguage } from '@/hooks/use-language';

export type CameraState = 'starting' | 'live' | 'unavailable';

interface CameraProps {
  video: RefObject<HTMLVideoElement | null>;
  isFront: boolean;
  onState: (state: CameraState) => void;
}

/** Async, since over plain HTTP there is no `mediaDevices`, and that must reject too. */
async function openCamera(isFront: boolean): Promise<MediaStream> {
  const facingMode = isFront ? 'user' : 'environment';
  return await navigator.mediaDevices.getUserMedia({
    video: { facingMode, width: MAX_ATTACHMENT_PX },
  });
}

/** The camera's live view. The camera runs only while this shows. */
export function Camera({ video, isFront, onState }: CameraProps): ReactNode {
  const { t } = useLanguage();
  useEffect(() => {
    let isShown = true;
    const opening = openCamera(isFront).catch(() => undefined);
    void opening.then((stream) => {
      if (!isShown || !video.current) return;
      if (stream) video.current.srcObject = stream;
      else onState('unavailable');
    });
    return () => {
      isShown = false;
      void opening.then((stream) => stream?.getTracks().forEach((track) => track.stop()));
    };
  }, [video, isFront, onState]);
  return (
    <video
      ref={video}
      aria-label={t('PHOTO_CAMERA')}
      autoPlay
      muted
      playsInline
      onPlaying={() => onState('live')}
      onEmptied={() => onState('starting')}
      onEnded={() => onState('unavailable')}
    />
  );
}
