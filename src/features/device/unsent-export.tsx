import { Box } from '@chakra-ui/react';
import { FileDown } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { outboxFile } from '@/device/db/outbox-file';
import { countUnsent } from '@/device/db/unsent-records';
import { PinForm } from '@/entities/account/pin-form';
import { device, now } from '@/hooks/device';
import { useLiveQuery } from '@/hooks/live';
import { useLanguage } from '@/hooks/use-language';
import type { DeviceUser } from '@/hooks/users';
import { Button } from '@/ui/button';
import { useFileDelivery } from '@/ui/file-delivery';
import { notify } from '@/ui/notify';

/** On a device that has been offline too long, the PIN gives the unsent work, and opens nothing else. */
export function UnsentExport({ user }: { user: DeviceUser }): ReactNode {
  const { t } = useLanguage();
  const files = useFileDelivery();
  const store = device.accountStore(user.uid);
  const count = useLiveQuery(() => countUnsent(store), [store]);
  const [isAsking, setAsking] = useState(false);
  if (!count) return null;

  async function save(): Promise<void> {
    try {
      files.deliver(await outboxFile(store, now()));
      setAsking(false);
    } catch {
      notify({ type: 'ERROR', message: t('GENERIC_ERROR') });
    }
  }

  return (
    <>
      <Box display="grid" px="4" pb="3">
        {isAsking ? (
          <PinForm user={user} onRight={save}>
            <Button variant="quiet" onClick={() => setAsking(false)}>
              {t('ACTION_CANCEL')}
            </Button>
          </PinForm>
        ) : (
          <Button icon={FileDown} onClick={() => setAsking(true)}>
            {t('UNSENT_EXPORT')}
          </Button>
        )}
      </Box>
      {files.dialog}
    </>
  );
}
