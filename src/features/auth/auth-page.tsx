import { Flex } from '@chakra-ui/react';
import type { ComponentProps, ReactNode } from 'react';
import { Card } from '@/ui/card';
import { Page } from '@/ui/page';
import { Shelf } from '@/ui/shelf';

interface AuthPageProps extends ComponentProps<typeof Page> {
  /** Stands under the card. */
  footer?: ReactNode;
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
      {!page.width && <Shelf w={{ base: '48', md: '80', lg: '26rem' }} flexShrink={0} />}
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
