import { UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SavedClient } from '@/device/db/clients';
import { ButtonLink } from '@/ui/button-link';

/** The client's name, as a link to the client's page. */
export function ClientLink({ client }: { client: SavedClient }): ReactNode {
  return (
    <ButtonLink
      to="/clients/$uuid"
      params={{ uuid: client.uuid }}
      variant="quiet"
      icon={UserRound}
      ms="-3"
      textAlign="start"
      overflowWrap="anywhere"
    >
      {client.name}
    </ButtonLink>
  );
}
