import { Flex, chakra } from '@chakra-ui/react';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { device } from '@/hooks/device';
import { useLanguage } from '@/hooks/use-language';

const FIRST_YEAR = 2023;

const DOCUMENTS = [
  { to: '/legal/privacy', label: 'FOOTER_PRIVACY' },
  { to: '/legal/terms', label: 'FOOTER_TERMS' },
  { to: '/legal/imprint', label: 'FOOTER_IMPRINT' },
] as const;

const FooterLink = chakra(Link, {
  base: { py: '3', borderRadius: 'sm', _hover: { textDecoration: 'underline' } },
});

export function Footer(): ReactNode {
  const { t, brand } = useLanguage();
  return (
    <Flex
      as="footer"
      wrap="wrap"
      align="center"
      justify="center"
      columnGap="6"
      px="4"
      pb="max(0.5rem, env(safe-area-inset-bottom))"
      fontSize="sm"
      color="fg.muted"
    >
      <span>{`© ${FIRST_YEAR}–${device.now().getFullYear()} ${brand.name}`}</span>
      {DOCUMENTS.map(({ to, label }) => (
        <FooterLink key={to} to={to}>
          {t(label)}
        </FooterLink>
      ))}
    </Flex>
  );
}
