import { Flex, chakra } from '@chakra-ui/react';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useActiveAccount } from '@/state/account';
import { LanguageMenu } from './language-menu';
import { MainMenu } from './main-menu';
import { SyncStatus } from './sync-status';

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
  const account = useActiveAccount();
  return (
    <chakra.header
      px={{ base: '4', md: '8' }}
      pt="env(safe-area-inset-top)"
      borderBottomWidth="1px"
    >
      <Flex align="center" gap="1" py="2">
        <Brand to="/">
          <img src="/icon.svg" alt="" width={32} height={32} style={{ borderRadius: 8 }} />
          Mixtura
        </Brand>
        {account?.status === 'active' && <SyncStatus account={account} />}
        <LanguageMenu />
        {account && <MainMenu account={account} />}
      </Flex>
    </chakra.header>
  );
}
