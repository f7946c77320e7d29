import type { ComponentProps, ReactNode } from 'react';
import { Card } from '@/ui/card';
import { Page } from '@/ui/page';

interface AuthPageProps extends ComponentProps<typeof Page> {
  /** Stands under the card. */
  footer?: ReactNode;
}

export function AuthPage({ footer, children, ...page }: AuthPageProps): ReactNode {
  return (
    <Page width="narrow" {...page}>
      <Card p={{ base: '5', sm: '8' }} display="flex" flexDirection="column" gap="4">
        {children}
      </Card>
      {footer}
    </Page>
  );
}
