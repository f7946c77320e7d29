import { Flex, chakra } from '@chakra-ui/react';
import { Lock } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { removePin, setIdleMinutes } from '@/device/session/pin';
import { useAccount } from '@/hooks/account';
import { device } from '@/hooks/device';
import { lockScreen } from '@/hooks/idleness';
import { useLanguage } from '@/hooks/use-language';
import { useDeviceUsers } from '@/hooks/users';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { Page } from '@/ui/page';
import { SelectField } from '@/ui/select-field';
import { Spinner } from '@/ui/spinner';
import { useStorageWrite } from '@/ui/use-storage-write';
import { NewPinDialog } from './new-pin-dialog';

const IDLE_MINUTES = [1, 5, 15, 30, 60];
const DEFAULT_IDLE_MINUTES = 5;

function PinSettings({ idleMinutes }: { idleMinutes: number | undefined }): ReactNode {
  const { t } = useLanguage();
  const { uid } = useAccount();
  const write = useStorageWrite();
  const [isChoosing, setChoosing] = useState(false);
  const hasPin = idleMinutes !== undefined;

  return (
    <Card display="grid" gap="4">
      <chakra.h2 textStyle="subheading">{t(hasPin ? 'PIN_IS_SET' : 'PIN_NOT_SET')}</chakra.h2>
      {hasPin ? (
        <SelectField
          label={t('LOCK_IDLE')}
          value={idleMinutes}
          onChange={({ target }) =>
            write(setIdleMinutes(device, { uid, idleMinutes: Number(target.value) }))
          }
        >
          {IDLE_MINUTES.map((minutes) => (
            <option key={minutes} value={minutes}>
              {t('LOCK_MINUTES', { minutes })}
            </option>
          ))}
        </SelectField>
      ) : (
        <chakra.p color="fg.muted">{t('PIN_NOT_SET_HINT')}</chakra.p>
      )}
      <Flex wrap="wrap" gap="2">
        <Button variant={hasPin ? undefined : 'primary'} onClick={() => setChoosing(true)}>
          {t(hasPin ? 'PIN_CHANGE' : 'PIN_CHOOSE')}
        </Button>
        {hasPin && (
          <Button variant="quiet" onClick={() => write(removePin(device, uid))}>
            {t('PIN_REMOVE')}
          </Button>
        )}
      </Flex>
      {isChoosing && (
        <NewPinDialog
          idleMinutes={idleMinutes ?? DEFAULT_IDLE_MINUTES}
          onClose={() => setChoosing(false)}
        />
      )}
    </Card>
  );
}

export function ScreenLockPage(): ReactNode {
  const { t } = useLanguage();
  const { uid } = useAccount();
  const write = useStorageWrite();
  const user = useDeviceUsers()?.find((known) => known.uid === uid);
  if (!user) return <Spinner />;
  const lockNow = (
    <Button icon={Lock} onClick={() => write(lockScreen())}>
      {t('LOCK_OR_SWITCH')}
    </Button>
  );
  return (
    <Page width="prose" title={t('LOCK_TITLE')} lead={t('LOCK_LEAD')} actions={lockNow}>
      {isSecureContext ? (
        <PinSettings idleMinutes={user.lock?.idleMinutes} />
      ) : (
        <Alert tone="warning">{t('PIN_NEEDS_HTTPS')}</Alert>
      )}
      <Alert title={t('PIN_NOT_ENCRYPTION')}>{t('PIN_NOT_ENCRYPTION_HINT')}</Alert>
    </Page>
  );
}
