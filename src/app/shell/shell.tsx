import { Flex, chakra } from '@chakra-ui/react';
import { Outlet } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { lazyPart } from '@/ui/lazy-part';
import { Notifications } from '@/ui/notifications';
import { Footer } from './footer';
import { Header } from './header';
import { useFocusOnNavigation } from './use-focus-on-navigation';

const Banners = lazyPart(async () => (await import('./banners')).Banners);

export function Shell(): ReactNode {
  const main = useFocusOnNavigation();
  return (
    <Flex direction="column" minH="100dvh">
      <Header />
      <Banners />
      <chakra.main
        ref={main}
        tabIndex={-1}
        flex="1"
        display="flex"
        flexDirection="column"
        px={{ base: '4', md: '8' }}
        py={{ base: '5', md: '8' }}
      >
        <Outlet />
      </chakra.main>
      <Footer />
      <Notifications />
    </Flex>
  );
}
