import { Flex, chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { ClientDetails } from '@/core/domain/client/client';

const initialsOf = (name: string): string =>
  (name.match(/(?<!\S)\p{L}/gu) ?? []).slice(0, 2).join('').toUpperCase();

interface ClientSummaryProps {
  client: Pick<ClientDetails, 'name' | 'phone' | 'email' | 'contact'>;
  /** Under the name. A list shows no health data here, since another client may be watching. */
  children?: ReactNode;
}

/** The client's name, with contact details to tell namesakes apart. */
export function ClientSummary({ client, children }: ClientSummaryProps): ReactNode {
  const contact = [client.phone, client.email, client.contact].find(Boolean);
  return (
    <Flex as="span" flex="1 1 14rem" align="center" gap="3" minW={0} textAlign="start">
      <chakra.span
        aria-hidden
        display="grid"
        placeItems="center"
        flexShrink={0}
        boxSize="control"
        rounded="full"
        bg="accent.subtle"
        color="accent"
        fontFamily="heading"
      >
        {initialsOf(client.name)}
      </chakra.span>
      <Flex as="span" direction="column" gap="1" minW={0} overflowWrap="anywhere">
        <Flex as="span" wrap="wrap" align="baseline" columnGap="3">
          <chakra.span textStyle="subheading" color="accent">
            {client.name}
          </chakra.span>{' '}
          {contact && (
            <chakra.span fontSize="sm" color="fg.muted">
              {contact}
            </chakra.span>
          )}
        </Flex>
        {children}
      </Flex>
    </Flex>
  );
}
