import { Flex, chakra } from '@chakra-ui/react';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useUnlockedAccount } from '@/hooks/account';
import { useLanguage } from '@/hooks/use-language';
import { lazyPart } from '@/ui/lazy-part';
import { LanguageMenu } from './language-menu';
import { MainMenu } from './main-menu';
import { OtherUsersLink } from './other-users-link';

const SyncStatus = lazyPart(async () => (await import('./sync-status')).SyncStatus);

const Brand = chakra(Link, {
  base: {
    display: 'flex',
    alignItems: 'center',
    gap: '2.5',
    minH: 'control',
    minW: 'control',
    me: 'auto',
    textStyle: 'heading',
    color: 'accent',
    borderRadius: 'md',
  },
});

export function Header(): ReactNode {
  const account = useUnlockedAccount();
  const { name, icon } = useLanguage().brand;
  return (
    <chakra.header
      px={{ base: '4', md: '8' }}
      pt="env(safe-area-inset-top)"
      borderBottomWidth="1px"
    >
      <Flex align="center" gap="1" py="2">
        <Brand to="/">
          <img
            src={icon ?? '/icon.svg'}
            alt=""
            width={32}
            height={32}
            style={{ borderRadius: 8 }}
          />
          {/* A phone has room for the name or for the sync status, not for both. */}
          <chakra.span srOnly={{ base: account !== null, sm: false }} truncate>
            {name}
          </chakra.span>
        </Brand>
        {account?.status === 'active' && <SyncStatus uid={account.uid} />}
        {account?.status !== 'active' && <OtherUsersLink />}
        <LanguageMenu />
        {account && <MainMenu account={account} />}
      </Flex>
    </chakra.header>
  );
}
