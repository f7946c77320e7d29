import { Share } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { isInstalled, isIos } from '@/hooks/install';
import { useLanguage } from '@/hooks/use-language';
import { Button } from './button';
import { Dialog } from './dialog';
import { notify } from './notify';

/** Safari reads the address some time after the click. */
const REVOKE_AFTER_MS = 60_000;

export function downloadFile(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_AFTER_MS);
}

/** An installed iOS app opens a download with no way back. */
const needsShareSheet = (file: File): boolean =>
  isIos() && isInstalled() && 'canShare' in navigator && navigator.canShare({ files: [file] });

/** The share sheet opens only on a fresh tap, which making the file has used up. */
function ShareDialog({ file, onClose }: { file: File; onClose: () => void }): ReactNode {
  const { t } = useLanguage();
  const share = (): void => {
    // Files only: given a title or a text as well, iOS shares those in their place.
    navigator.share({ files: [file] }).then(onClose, (error: unknown) => {
      const wasCancelled = error instanceof DOMException && error.name === 'AbortError';
      if (!wasCancelled) notify({ type: 'ERROR', message: t('FILE_SHARE_FAILED') });
    });
  };
  const footer = (
    <Button data-autofocus variant="primary" icon={Share} onClick={share}>
      {t('FILE_SHARE')}
    </Button>
  );
  return (
    <Dialog title={t('FILE_READY')} onClose={onClose} footer={footer}>
      <p>{file.name}</p>
    </Dialog>
  );
}

export interface FileDelivery {
  deliver: (file: File) => void;
  /** Render it anywhere: it is the share dialog, while one is needed. */
  dialog: ReactNode;
}

/** Hands a file that was made on the device to its user. */
export function useFileDelivery(): FileDelivery {
  const [toShare, setToShare] = useState<File>();
  return {
    deliver: (file) => (needsShareSheet(file) ? setToShare(file) : downloadFile(file)),
    dialog: toShare && <ShareDialog file={toShare} onClose={() => setToShare(undefined)} />,
  };
}
