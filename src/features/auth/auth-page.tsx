import { Flex, chakra } from '@chakra-ui/react';
import type { ComponentProps, ReactNode } from 'react';
import { useLanguage } from '@/hooks/use-language';
import { Card } from '@/ui/card';
import { Page } from '@/ui/page';
import { Shelf } from '@/ui/shelf';

interface AuthPageProps extends ComponentProps<typeof Page> {
  /** Stands under the card. */
  footer?: ReactNode;
}

function Emblem(): ReactNode {
  const { name, logo } = useLanguage().brand;
  const place = { w: { base: '48', md: '80', lg: '26rem' }, flexShrink: 0 };
  if (!logo) return <Shelf {...place} />;
  // On white in either colour scheme, as on paper.
  return (
    <chakra.img
      {...place}
      src={logo}
      alt={name}
      maxH="64"
      p="6"
      objectFit="contain"
      bg="#fff"
      rounded="lg"
    />
  );
}

export function AuthPage({ footer, children, ...page }: AuthPageProps): ReactNode {
  return (
    <Flex
      direction={{ base: 'column', lg: 'row' }}
      align="center"
      justify="center"
      gap={{ base: '6', md: '10', lg: '20' }}
      mt={{ md: page.width ? 0 : '6vh' }}
    >
      {!page.width && <Emblem />}
      <Flex w="full" maxW={page.width ?? 'narrow'}>
        <Page {...page}>
          <Card p={{ base: '5', sm: '8' }} display="flex" flexDirection="column" gap="4">
            {children}
          </Card>
          {footer}
        </Page>
      </Flex>
    </Flex>
  );
}
