import { useRouter } from '@tanstack/react-router';
import { PenLine } from 'lucide-react';
import type { ReactNode } from 'react';
import { startHandOver } from '@/device/session/hand-over';
import { useAccount } from '@/hooks/account';
import { device } from '@/hooks/device';
import { useLanguage } from '@/hooks/use-language';
import { Button } from '@/ui/button';
import { useStorageWrite } from '@/ui/use-storage-write';

/** Hides the app behind the client's form, until the consultant takes the tablet back. */
export function HandOverButton({ clientUuid }: { clientUuid: string }): ReactNode {
  const { t } = useLanguage();
  const { uid } = useAccount();
  const router = useRouter();
  const write = useStorageWrite();
  const start = (): void =>
    write(startHandOver(device, { uid, clientUuid, returnTo: router.state.location.href }));
  return (
    <Button icon={PenLine} onClick={start}>
      {t('INTAKE_START')}
    </Button>
  );
}
