import { Flex, chakra } from '@chakra-ui/react';
import { ArrowLeft, ArrowRight, ClipboardCheck, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { isFollowUp } from '@/core/domain/visit/visit';
import type { SavedClient } from '@/device/db/clients';
import { useLanguage } from '@/hooks/use-language';
import { Button } from '@/ui/button';
import { ButtonLink } from '@/ui/button-link';
import { StateBadge } from '@/ui/state-badge';
import { FollowUpDialog } from './follow-up-dialog';
import type { ClientRecords } from './use-records';

export function ClientHeading(props: { client: SavedClient; records: ClientRecords }): ReactNode {
  const { client, records } = props;
  const { t } = useLanguage();
  const [isFollowingUp, setFollowingUp] = useState(false);
  const hasHistory = records.formulas.length + records.batches.length > 0;
  const mayRecord = records.choices.healthData !== 'refused';
  const followUp = records.visits.find(isFollowUp);
  const awaitsFormula =
    mayRecord &&
    followUp !== undefined &&
    (records.formulas.length > 0 || followUp.batchUuid !== null) &&
    [...records.formulas, ...records.batches].every(
      ({ createdDate }) => Date.parse(createdDate) < Date.parse(followUp.createdDate),
    );
  return (
    <div>
      <ButtonLink
        to="/clients"
        activeOptions={{ exact: true }}
        variant="quiet"
        icon={ArrowLeft}
        mt="-3"
        ms="-3"
      >
        {t('CLIENTS_ALL')}
      </ButtonLink>
      <Flex wrap="wrap" align="center" gap="4">
        <Flex flex="1 1 18rem" wrap="wrap" align="center" columnGap="3" minW={0}>
          <chakra.h1 tabIndex={-1} minW={0} textStyle="title" color="accent">
            {client.name}
          </chakra.h1>
          {client.state !== 'synced' && <StateBadge state={client.state} />}
        </Flex>
        <Flex wrap="wrap" gap="3">
          {hasHistory && mayRecord && (
            <Button icon={ClipboardCheck} onClick={() => setFollowingUp(true)}>
              {t('FOLLOW_UP')}
            </Button>
          )}
          <ButtonLink
            to="/formula"
            search={{ client: client.uuid, newSkinCareProgram: 'true', stage: 'CONDITIONS' }}
            variant={awaitsFormula || !mayRecord ? 'secondary' : 'primary'}
            icon={Plus}
          >
            {t('CLIENT_NEW_FORMULA')}
          </ButtonLink>
          {awaitsFormula && (
            <ButtonLink
              to="/formula"
              search={{ after: followUp.uuid, stage: 'FORMULA' }}
              variant="primary"
              icon={ArrowRight}
            >
              {t('NEXT_FORMULA')}
            </ButtonLink>
          )}
        </Flex>
      </Flex>
      {isFollowingUp && (
        <FollowUpDialog
          clientUuid={client.uuid}
          records={records}
          onClose={() => setFollowingUp(false)}
        />
      )}
    </div>
  );
}
