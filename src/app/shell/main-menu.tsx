import { Box, Flex, chakra } from '@chakra-ui/react';
import { LogOut, Menu, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { BACK_OFFICE, hasAnyRole } from '@/core/domain/roles';
import { AccountContext, type Account } from '@/hooks/account';
import { lockScreen } from '@/hooks/idleness';
import { showRawKeys, useShowsRawKeys } from '@/hooks/language';
import { useLanguage } from '@/hooks/use-language';
import { Dropdown } from '@/ui/dropdown';
import { Switch } from '@/ui/switch';
import { useStorageWrite } from '@/ui/use-storage-write';
import { MenuGroup } from './menu-groups';
import { MenuButton } from './menu-item';
import { useLogout } from './use-logout';

function RawKeysSwitch(): ReactNode {
  const { t } = useLanguage();
  return (
    <Box px="3">
      <Switch
        label={t('MENU_RAW_KEYS')}
        checked={useShowsRawKeys()}
        onChange={({ target }) => void showRawKeys(target.checked)}
      />
    </Box>
  );
}

function SwitchUserButton(): ReactNode {
  const { t } = useLanguage();
  const write = useStorageWrite();
  return (
    <MenuButton onClick={() => write(lockScreen())}>
      <Users size="1.2em" />
      {t('LOCK_OR_SWITCH')}
    </MenuButton>
  );
}

export function MainMenu({ account }: { account: Account }): ReactNode {
  const { t } = useLanguage();
  const logout = useLogout(account);
  const { roles, email, status } = account;
  const isStaff = hasAnyRole(roles, BACK_OFFICE);
  const button = {
    icon: Menu,
    'aria-label': t('MENU'),
    children: <chakra.span hideBelow="sm">{t('MENU')}</chakra.span>,
  };

  const panel = (close: () => void): ReactNode => (
    <>
      <chakra.p px="3" py="2" fontSize="sm" color="fg.muted" overflowWrap="anywhere">
        {email}
      </chakra.p>
      {status === 'active' && (
        <Flex
          as="nav"
          aria-label={t('MENU')}
          direction={{ base: 'column', md: 'row' }}
          wrap={{ md: 'wrap' }}
          gap="2"
        >
          <AccountContext value={account}>
            <MenuGroup group="main" roles={roles} onNavigate={close} />
            <MenuGroup group="local" roles={roles} onNavigate={close} />
            <MenuGroup group="catalogue" roles={roles} onNavigate={close} />
            <MenuGroup group="admin" roles={roles} onNavigate={close} />
          </AccountContext>
        </Flex>
      )}
      <Flex
        direction={{ base: 'column', lg: isStaff ? 'row' : 'column' }}
        mt="2"
        pt="2"
        borderTopWidth="1px"
        whiteSpace="nowrap"
      >
        {isStaff && <RawKeysSwitch />}
        {status === 'active' && <SwitchUserButton />}
        <MenuButton
          onClick={() => {
            close();
            logout.request();
          }}
        >
          <LogOut size="1.2em" />
          {t('LOG_OUT')}
        </MenuButton>
      </Flex>
    </>
  );

  return (
    <>
      <Dropdown button={button}>{panel}</Dropdown>
      {logout.dialog}
    </>
  );
}
