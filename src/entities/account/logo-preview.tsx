import { chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useLanguage } from '@/hooks/use-language';

/** On white in either colour scheme, as on paper. */
export function LogoPreview({ logo }: { logo: string }): ReactNode {
  const { t } = useLanguage();
  return (
    <chakra.img
      src={logo}
      alt={t('ACCOUNT_LOGO')}
      h="20"
      maxW="48"
      p="2"
      objectFit="contain"
      bg="#fff"
      border="1px solid {colors.border}"
      rounded="md"
    />
  );
}
