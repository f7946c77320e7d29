import { Flex, chakra } from '@chakra-ui/react';
import { useNavigate } from '@tanstack/react-router';
import { ChevronRight, Upload, UserRoundPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ClientDialog } from '@/entities/client/client-dialog';
import { ClientSearch } from '@/entities/client/client-search';
import { ClientSummary } from '@/entities/client/client-summary';
import { useLanguage } from '@/hooks/use-language';
import { useListState } from '@/hooks/use-list-state';
import { Button } from '@/ui/button';
import { ButtonLink } from '@/ui/button-link';
import { Page } from '@/ui/page';
import { StateBadge } from '@/ui/state-badge';
import { RowLink } from './row-link';
import { SecondCardsNote } from './second-cards';
import { useLastVisit } from './use-records';

function LastVisit({ uuid }: { uuid: string }): ReactNode {
  const { t, format } = useLanguage();
  const time = useLastVisit(uuid);
  if (!time) return null;
  return (
    <chakra.span mt="-1" fontSize="sm" color="fg.muted">
      {t('CLIENT_LAST_VISIT', { date: format.date(time) })}
    </chakra.span>
  );
}

export function ClientsPage(): ReactNode {
  const { t } = useLanguage();
  const navigate = useNavigate();
  const [query, setQuery] = useListState('clients');
  const [isCreating, setCreating] = useState(false);
  const create = (
    <Button variant="primary" icon={UserRoundPlus} onClick={() => setCreating(true)}>
      {t('CLIENT_NEW')}
    </Button>
  );
  const importLink = (
    <ButtonLink to="/clients/import" icon={Upload}>
      {t('CLIENT_IMPORT')}
    </ButtonLink>
  );
  return (
    <Page title={t('CLIENTS')} actions={create} width="prose">
      <Flex direction="column" gap="4">
        <ClientSearch
          rememberAs={`clients for ${query}`}
          query={query}
          onQuery={setQuery}
          whileEmpty={importLink}
          above={(clients) => <SecondCardsNote clients={clients} />}
        >
          {(client) => (
            <RowLink to="/clients/$uuid" params={{ uuid: client.uuid }}>
              <Flex flex="1" wrap="wrap" align="center" justify="flex-end" gap="2" minW={0}>
                <ClientSummary client={client}>
                  <LastVisit uuid={client.uuid} />
                </ClientSummary>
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
