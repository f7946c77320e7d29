import { Box, Flex, chakra } from '@chakra-ui/react';
import { KeyRound, Lock, UserRound, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { signOut } from '@/hooks/account-actions';
import { device } from '@/hooks/device';
import { useLanguage } from '@/hooks/use-language';
import type { DeviceUser } from '@/hooks/users';
import { Badge } from '@/ui/badge';
import { Card } from '@/ui/card';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { IconButton } from '@/ui/icon-button';
import { useStorageWrite } from '@/ui/use-storage-write';

const UserButton = chakra('button', {
  base: {
    display: 'flex',
    flex: '1',
    alignItems: 'center',
    gap: '3',
    minW: 0,
    p: '4',
    textAlign: 'start',
    borderRadius: 'lg',
    cursor: 'pointer',
  },
});

function Guard({ user }: { user: DeviceUser }): ReactNode {
  const { t } = useLanguage();
  if (user.isDeleted) return <Badge tone="warning">{t('USERS_DELETED')}</Badge>;
  if (!user.needsPassword && !user.lock) return null;
  const Icon = user.needsPassword ? KeyRound : Lock;
  return (
    <Badge tone={user.needsPassword ? 'warning' : 'neutral'}>
      <Icon size="1em" />
      {t(user.needsPassword ? 'USERS_NEEDS_PASSWORD' : 'PIN')}
    </Badge>
  );
}

/** Someone who has left the salon cannot come and log out. */
function RemoveButton({ user: { uid, email } }: { user: DeviceUser }): ReactNode {
  const { t } = useLanguage();
  const write = useStorageWrite();
  const [isAsking, setAsking] = useState(false);
  const remove = (): void => {
    write(signOut({ store: device.accountStore(uid) }));
    setAsking(false);
  };
  return (
    <>
      <IconButton icon={X} label={t('USERS_REMOVE')} me="2" onClick={() => setAsking(true)} />
      {isAsking && (
        <ConfirmDialog
          title={t('USERS_REMOVE')}
          confirmLabel={t('LOG_OUT')}
          onConfirm={remove}
          onClose={() => setAsking(false)}
        >
          <p>{t('USERS_REMOVE_HINT', { email })}</p>
        </ConfirmDialog>
      )}
    </>
  );
}

interface UserRowProps {
  user: DeviceUser;
  onChoose: () => void;
  children: ReactNode;
}

export function UserRow({ user, onChoose, children }: UserRowProps): ReactNode {
  const { name, email } = user;
  return (
    <Card as="li" p="0">
      <Flex align="center">
        <UserButton type="button" onClick={onChoose}>
          <Box as="span" p="2.5" rounded="full" bg="accent.subtle" color="accent">
            <UserRound size={22} />
          </Box>
          <Flex as="span" direction="column" flex="1" minW={0} overflowWrap="anywhere">
            <chakra.span fontWeight="semibold">{name || email}</chakra.span>
            {name && (
              <chakra.span fontSize="sm" color="fg.muted">
                {email}
              </chakra.span>
            )}
          </Flex>
          <Guard user={user} />
        </UserButton>
        {user.needsPassword && !user.isDeleted && <RemoveButton user={user} />}
      </Flex>
      {children}
    </Card>
  );
}
