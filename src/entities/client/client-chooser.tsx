import { Flex, chakra } from '@chakra-ui/react';
import { UserRoundPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useLanguage } from '@/hooks/use-language';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { ClientDialog } from './client-dialog';
import { ClientSearch } from './client-search';
import { ClientSummary } from './client-summary';
import { rowStyle } from './rows';

interface ClientChooserProps {
  onChoose: (uuid: string) => void;
  onClose: () => void;
}

/** Finds a client, or creates one under the name that was searched for. */
export function ClientChooser({ onChoose, onClose }: ClientChooserProps): ReactNode {
  const { t } = useLanguage();
  const [query, setQuery] = useState('');
  const [isCreating, setCreating] = useState(false);
  const footer = (
    <Button icon={UserRoundPlus} onClick={() => setCreating(true)}>
      {t('CLIENT_NEW')}
    </Button>
  );
  return (
    <Dialog title={t('CLIENT_CHOOSE')} width="prose" onClose={onClose} footer={footer}>
      {/* Its height is fixed, so that the search box stays put while the list shrinks. */}
      <Flex direction="column" gap="4" minH="min(28rem, 50dvh)" maxH="min(28rem, 50dvh)">
        <ClientSearch query={query} onQuery={setQuery}>
          {(client) => (
            <chakra.button type="button" css={rowStyle} onClick={() => onChoose(client.uuid)}>
              <ClientSummary client={client} />
            </chakra.button>
          )}
        </ClientSearch>
      </Flex>
      {isCreating && (
        <ClientDialog name={query} onSaved={onChoose} onClose={() => setCreating(false)} />
      )}
    </Dialog>
  );
}
