import { Flex, Grid } from '@chakra-ui/react';
import { Bandage, Flame } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { batchNumberOf } from '@/core/domain/jar/batch';
import { describeSymptoms } from '@/core/i18n/describe-reaction';
import { markPatchTestClear, type SavedPatchTest, type SavedReaction } from '@/device/db/reactions';
import { Detail } from '@/entities/client/health-details';
import { DeleteButton } from '@/entities/reaction/delete-button';
import { ReactionDialog } from '@/entities/reaction/reaction-dialog';
import { Recording } from '@/entities/reaction/record-buttons';
import { useAccount } from '@/hooks/account';
import { now } from '@/hooks/device';
import { useLanguage } from '@/hooks/use-language';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { useStorageWrite } from '@/ui/use-storage-write';
import type { ClientRecords } from '../use-records';
import type { RowKind } from './row';
import { RowCard } from './row-card';

const jarNumberOf = ({ batchUuid, mixedOn }: SavedReaction | SavedPatchTest): string =>
  batchNumberOf({ uuid: batchUuid, mixedOn });

function ReactionCard({ reaction }: { reaction: SavedReaction }): ReactNode {
  const language = useLanguage();
  const { t } = language;
  const [isOpen, setOpen] = useState(false);
  const { uuid, noticedOn, severity, note, patchTestUuid } = reaction;
  const title = patchTestUuid ? `${t('REACTION')} · ${t('PATCH_TEST')}` : t('REACTION');
  return (
    <RowCard day={noticedOn} title={title} record={reaction}>
      <Grid as="dl" templateColumns="1fr 1fr" gap="3">
        <Detail label={t('REACTION_SEVERITY')}>
          <Badge tone={severity === 'SEVERE' ? 'danger' : 'warning'}>
            {t(`REACTION_SEVERITY_${severity}`)}
          </Badge>
        </Detail>
        <Detail label={t('REACTION_JAR')}>{jarNumberOf(reaction)}</Detail>
        <Detail wide label={t('REACTION_SYMPTOMS')}>
          {describeSymptoms(reaction, language)}
        </Detail>
        <Detail wide label={t('REACTION_NOTE')}>
          {note}
        </Detail>
      </Grid>
      <Flex wrap="wrap" gap="2">
        <Button onClick={() => setOpen(true)}>{t('REACTION_OPEN')}</Button>
        <DeleteButton kind="REACTION" uuid={uuid} />
      </Flex>
      {isOpen && <ReactionDialog uuid={uuid} onClose={() => setOpen(false)} />}
    </RowCard>
  );
}

function PatchTestCard(props: { test: SavedPatchTest; records: ClientRecords }): ReactNode {
  const { test, records } = props;
  const { t } = useLanguage();
  const { store } = useAccount();
  const write = useStorageWrite();
  const [isRecording, setRecording] = useState(false);
  const { uuid, clientUuid, batchUuid, appliedOn, isClear } = test;
  const hasReacted = records.reactions.some(({ patchTestUuid }) => patchTestUuid === uuid);
  const ownJar = records.batches.filter((jar) => jar.uuid === batchUuid);
  const quiet = isClear ? 'PATCH_TEST_CLEAR' : 'PATCH_TEST_WAITING';
  return (
    <RowCard day={appliedOn} title={t('PATCH_TEST')} record={test}>
      <Grid as="dl" templateColumns="1fr 1fr" gap="3">
        <Detail label={t('PATCH_TEST_RESULT')}>
          {t(hasReacted ? 'PATCH_TEST_REACTED' : quiet)}
        </Detail>
        <Detail label={t('REACTION_JAR')}>{jarNumberOf(test)}</Detail>
      </Grid>
      <Flex wrap="wrap" gap="2">
        {!hasReacted && !isClear && (
          <Button onClick={() => write(markPatchTestClear(store, { uuid, now: now() }))}>
            {t('PATCH_TEST_CLEAR')}
          </Button>
        )}
        {!hasReacted && ownJar.length > 0 && (
          <Button onClick={() => setRecording(true)}>{t('PATCH_TEST_REACTED')}</Button>
        )}
        <DeleteButton kind="PATCH_TEST" uuid={uuid} />
      </Flex>
      {isRecording && (
        <Recording
          kind="REACTION_RECORD"
          clientUuid={clientUuid}
          jars={ownJar}
          patchTestUuid={uuid}
          onClose={() => setRecording(false)}
        />
      )}
    </RowCard>
  );
}

export const reactionRows: RowKind = (records) => [
  ...records.reactions.map((reaction) => ({
    key: reaction.uuid,
    day: reaction.noticedOn,
    createdDate: reaction.createdDate,
    icon: Flame,
    content: <ReactionCard reaction={reaction} />,
  })),
  ...records.patchTests.map((test) => ({
    key: test.uuid,
    day: test.appliedOn,
    createdDate: test.createdDate,
    icon: Bandage,
    content: <PatchTestCard test={test} records={records} />,
  })),
];
