import { Box, Flex } from '@chakra-ui/react';
import { useLocation, useNavigate } from '@tanstack/react-router';
import { UserPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { PinForm } from '@/entities/account/pin-form';
import { useActiveAccount } from '@/hooks/account';
import { useLanguage } from '@/hooks/use-language';
import { switchTo, useDeviceUsers, type DeviceUser } from '@/hooks/users';
import { ButtonLink } from '@/ui/button-link';
import { notify } from '@/ui/notify';
import { Page } from '@/ui/page';
import { Spinner } from '@/ui/spinner';
import { UnsentExport } from './unsent-export';
import { UserRow } from './user-row';

/** The lock screen: the users signed in on this device, each behind a PIN if one is set. */
export function UserChooser(): ReactNode {
  const { t, format } = useLanguage();
  const navigate = useNavigate();
  const href = useLocation({ select: (location) => location.href });
  const account = useActiveAccount();
  const users = useDeviceUsers();
  const [chosenUid, setChosenUid] = useState(account?.uid);
  if (!users) return <Spinner />;

  /** Only the user who was locked out returns to the hidden screen. */
  const returnsHere = ({ uid }: DeviceUser): boolean =>
    uid === account?.uid && !href.startsWith('/switch-user');

  async function enter(user: DeviceUser): Promise<void> {
    try {
      if (account?.isLocked && !returnsHere(user)) await navigate({ to: '/', replace: true });
      await switchTo(user.uid);
      if (!account?.isLocked) await navigate({ to: '/', replace: true });
    } catch {
      notify({ type: 'ERROR', message: t('STORAGE_WRITE_FAILED') });
    }
  }

  const loginOf = (user: DeviceUser): { email: string; next?: string } => ({
    email: user.email,
    next: returnsHere(user) ? href : undefined,
  });

  function choose(user: DeviceUser): void {
    if (user.needsPassword) void navigate({ to: '/auth', search: loginOf(user) });
    else if (user.lock) setChosenUid(user.uid);
    else void enter(user);
  }

  // The list of users is read when a record changes, and not when a deadline passes.
  const isCutOff = (user: DeviceUser): boolean =>
    user.isOutOfContact || (user.uid === account?.uid && account.status === 'outOfContact');

  const byName = users.toSorted((one, other) =>
    format.compare(one.name || one.email, other.name || other.email),
  );
  return (
    <Page width="narrow" title={t('USERS_TITLE')} lead={t('USERS_LEAD')}>
      <Flex as="ul" direction="column" gap="3" _empty={{ display: 'none' }}>
        {byName.map((user) => (
          <UserRow key={user.uid} user={user} onChoose={() => choose(user)}>
            {user.uid === chosenUid && user.lock && !user.needsPassword && !isCutOff(user) && (
              <Box px="4" pb="3">
                <PinForm user={user} onRight={() => enter(user)}>
                  <ButtonLink to="/auth" search={loginOf(user)} variant="quiet">
                    {t('PIN_FORGOTTEN')}
                  </ButtonLink>
                </PinForm>
              </Box>
            )}
            {isCutOff(user) && user.lock && <UnsentExport user={user} />}
          </UserRow>
        ))}
      </Flex>
      <ButtonLink to="/auth" variant="quiet" icon={UserPlus}>
        {t('USERS_ADD')}
      </ButtonLink>
    </Page>
  );
}
