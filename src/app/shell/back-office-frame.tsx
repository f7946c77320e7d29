import { Box, Flex } from '@chakra-ui/react';
import { Outlet } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { BackOffice } from '@/admin/kit/back-office';
import { SecondFactorCard, useSecondFactor } from '@/entities/account/second-factor-card';
import { useAccount } from '@/hooks/account';
import { useLanguage } from '@/hooks/use-language';
import { Page } from '@/ui/page';
import { DemoNote } from './demo-note';
import { MenuGroup } from './menu-groups';

export function BackOfficeFrame(): ReactNode {
  const { t } = useLanguage();
  const { roles } = useAccount();
  const factor = useSecondFactor();
  if (factor.value?.isBackOfficeClosed) {
    return (
      <Page title={t('MENU_BACK_OFFICE')}>
        <Box maxW="40rem">
          <SecondFactorCard factor={factor} />
        </Box>
      </Page>
    );
  }
  return (
    <BackOffice>
      <Flex gap="8" align="flex-start">
        <Box as="nav" aria-label={t('MENU_BACK_OFFICE')} hideBelow="xl" w="13rem" ms="-3" mt="-3">
          <MenuGroup group="local" roles={roles} />
          <MenuGroup group="catalogue" roles={roles} />
          <MenuGroup group="admin" roles={roles} />
        </Box>
        <Box flex="1" minW={0}>
          <DemoNote />
          <Outlet />
        </Box>
      </Flex>
    </BackOffice>
  );
}
