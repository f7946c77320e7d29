import { Flex, chakra } from '@chakra-ui/react';
import { createLink, useNavigate } from '@tanstack/react-router';
import { ChevronRight, UserRoundPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useLanguage } from '@/i18n/context';
import { Button } from '@/ui/button';
import { ClientDialog } from '@/ui/client/client-dialog';
import { clientRowStyle } from '@/ui/client/client-row';
import { ClientSearch } from '@/ui/client/client-search';
import { ClientSummary } from '@/ui/client/client-summary';
import { Page } from '@/ui/page';
import { StateBadge } from '@/ui/state-badge';

const RowLink = createLink(chakra('a', { base: clientRowStyle }));

export function ClientsPage(): ReactNode {
  const { t } = useLanguage();
  const navigate = useNavigate();
  // Not in the address: erasure cannot reach a name in the browser's history.
  const [query, setQuery] = useState('');
  const [isCreating, setCreating] = useState(false);
  const create = (
    <Button variant="primary" icon={UserRoundPlus} onClick={() => setCreating(true)}>
      {t('CLIENT_NEW')}
    </Button>
  );
  return (
    <Page title={t('CLIENTS')} actions={create} width="prose">
      <Flex direction="column" gap="4">
        <ClientSearch query={query} onQuery={setQuery}>
          {(client) => (
            <RowLink to="/clients/$uuid" params={{ uuid: client.uuid }}>
              <Flex flex="1" wrap="wrap" align="center" justify="flex-end" gap="2" minW={0}>
                <ClientSummary client={client} />
                {client.state !== 'synced' && <StateBadge state={client.state} />}
              </Flex>
              <ChevronRight size={20} />
            </RowLink>
          )}
        </ClientSearch>
      </Flex>
      {isCreating && (
        <ClientDialog
          name={query}
          onSaved={(uuid) => void navigate({ to: '/clients/$uuid', params: { uuid } })}
          onClose={() => setCreating(false)}
        />
      )}
    </Page>
  );
}
