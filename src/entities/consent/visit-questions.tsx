import { Flex, chakra } from '@chakra-ui/react';
import { Check } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Caution } from '@/core/domain/catalogue/safety-data';
import { cautionsToAskAgain } from '@/core/domain/client/passing-cautions';
import { editClient, type SavedClient } from '@/device/db/clients';
import { useAccount } from '@/hooks/account';
import { useCatalogue } from '@/hooks/catalogue';
import { now } from '@/hooks/device';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { Checkbox } from '@/ui/checkbox';
import { useStorageWrite } from '@/ui/use-storage-write';
import { today } from '../client/client-form';
import { UnreadNotes } from '../client/unread-notes';
import { useClient } from '../client/use-clients';
import { ConsentNotice } from './consent-notice';
import { useConsents } from './use-consents';

function PassingCautions({ client, asked }: { client: SavedClient; asked: Caution[] }): ReactNode {
  const { t, nameOf } = useLanguage();
  const { store } = useAccount();
  const write = useStorageWrite();
  // A tick counts at once, so that the checks know of it even if the consultant goes straight on.
  const save = (change: Partial<SavedClient>): void =>
    write(editClient(store, { seen: client, wanted: { ...client, ...change }, now: now() }));
  const [endedIds, setEndedIds] = useState<number[]>([]);
  const [begunIds, setBegunIds] = useState<number[]>([]);
  const applies = (id: number): boolean =>
    (client.cautionIds.includes(id) || begunIds.includes(id)) && !endedIds.includes(id);

  function toggle(id: number): void {
    if (applies(id)) return setEndedIds([...endedIds, id]);
    setEndedIds(endedIds.filter((other) => other !== id));
    setBegunIds([...begunIds, id]);
    save({ cautionIds: [...client.cautionIds, id] });
  }
  const confirm = (): void =>
    save({
      cautionIds: [...client.cautionIds, ...begunIds].filter(applies),
      cautionsAskedOn: [today()],
    });

  return (
    <Card as="fieldset" px="4" py="3">
      <chakra.legend float="left" w="full" fontWeight="medium">
        {t('CAUTIONS_ASK_AGAIN')}
      </chakra.legend>
      <Flex clear="both" wrap="wrap" align="center" columnGap="6">
        {asked.map((caution) => (
          <Checkbox
            key={caution.id}
            label={nameOf(caution)}
            checked={applies(caution.id)}
            onChange={() => toggle(caution.id)}
          />
        ))}
        <Button ms="auto" icon={Check} onClick={confirm}>
          {t('CAUTIONS_CONFIRM')}
        </Button>
      </Flex>
    </Card>
  );
}

/** What a visit asks of a client: a consent that is missing, and the cautions that pass. */
export function VisitQuestions({ clientUuid }: { clientUuid: string | null }): ReactNode {
  const { t } = useLanguage();
  const { cautions } = useCatalogue();
  const client = useClient(clientUuid);
  const consents = useConsents(client?.uuid);
  if (!client || !consents) return null;
  const mayAsk = consents.choices.healthData !== 'refused';
  const asked = mayAsk ? cautionsToAskAgain(client, cautions?.values() ?? [], today()) : [];
  return (
    <>
      <UnreadNotes client={client} />
      <ConsentNotice clientUuid={client.uuid} />
      {asked.length > 0 && <PassingCautions key={client.uuid} client={client} asked={asked} />}
      {client.medication && (
        <Alert title={t('MEDICATION_UNCHECKED')}>
          <chakra.p whiteSpace="pre-line" overflowWrap="anywhere">
            {client.medication.join('\n')}
          </chakra.p>
        </Alert>
      )}
    </>
  );
}
