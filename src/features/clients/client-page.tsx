import { Flex, Grid } from '@chakra-ui/react';
import { getRouteApi } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { UnreadNotes } from '@/entities/client/unread-notes';
import { UpdateNote } from '@/entities/client/update-note';
import { useClient } from '@/entities/client/use-clients';
import { ConsentNotice } from '@/entities/consent/consent-notice';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { Spinner } from '@/ui/spinner';
import { useTabTitle } from '@/ui/use-tab-title';
import { ClientDetails } from './client-details';
import { ClientHeading } from './client-heading';
import { ClientPrivacySection } from './client-privacy-section';
import { Courses } from './courses';
import { Disagreements } from './disagreements';
import { MissingClient } from './missing-client';
import { SecondCards } from './second-cards';
import { Timeline } from './timeline/timeline';
import { useRecords } from './use-records';

const route = getRouteApi('/signed-in/catalogue/clients/$uuid');

const LAYOUT = {
  gridTemplateColumns: { base: 'minmax(0, 1fr)', lg: '20rem minmax(0, 1fr)' },
  gridTemplateRows: { lg: 'auto 1fr' },
  gridTemplateAreas: { base: '"details" "history" "data"', lg: '"details history" "data history"' },
  alignItems: 'start',
  gap: '8',
};

function ClientRecord({ uuid }: { uuid: string }): ReactNode {
  const { t, describeFault } = useLanguage();
  const client = useClient(uuid);
  const records = useRecords(uuid);
  // Not the client's name: erasure cannot reach the browser's history.
  useTabTitle(t('CLIENT'));

  if (client === null) return <MissingClient uuid={uuid} />;
  if (!client || !records) return <Spinner />;
  return (
    <Flex direction="column" gap="6" w="full" maxW="page" mx="auto">
      <ClientHeading client={client} records={records} />
      {client.refusal && (
        <Alert tone="danger" title={t('CLIENT_REFUSED')}>
          {describeFault(client.refusal)}
        </Alert>
      )}
      <UpdateNote clientUuid={uuid} />
      <Disagreements client={client} />
      <SecondCards client={client} />
      <UnreadNotes client={client} />
      <ConsentNotice clientUuid={uuid} />
      <Grid css={LAYOUT}>
        <ClientDetails client={client} />
        <Flex gridArea="history" direction="column" gap="8">
          <Courses visits={records.visits} />
          <Timeline client={client} records={records} />
        </Flex>
        <ClientPrivacySection client={client} records={records} />
      </Grid>
    </Flex>
  );
}

export function ClientPage(): ReactNode {
  const { uuid } = route.useParams();
  return <ClientRecord key={uuid} uuid={uuid} />;
}
