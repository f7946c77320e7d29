import { Box, Flex, chakra } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { batchNumberOf } from '@/core/domain/jar/batch';
import { describeSymptoms } from '@/core/i18n/describe-reaction';
import type { SavedBatch } from '@/device/db/batches';
import { markPatchTestClear, type SavedPatchTest, type SavedReaction } from '@/device/db/reactions';
import { useAccount } from '@/hooks/account';
import { now } from '@/hooks/device';
import { useLanguage } from '@/hooks/use-language';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { useStorageWrite } from '@/ui/use-storage-write';
import { DeleteButton } from './delete-button';
import { ReactionDialog } from './reaction-dialog';
import { Recording } from './record-buttons';

interface HeadProps {
  title: string;
  record: SavedReaction | SavedPatchTest;
  children: ReactNode;
}

function Head({ title, record: { batchUuid, mixedOn }, children }: HeadProps): ReactNode {
  const { t } = useLanguage();
  return (
    <Box>
      <Flex wrap="wrap" align="center" gap="2">
        <chakra.h3 fontWeight="semibold">{title}</chakra.h3>
        {children}
      </Flex>
      <Box fontSize="sm" color="fg.muted">
        {t('PDF_BATCH_NUMBERED', { number: batchNumberOf({ uuid: batchUuid, mixedOn }) })}
      </Box>
    </Box>
  );
}

export function ReactionCard({ reaction }: { reaction: SavedReaction }): ReactNode {
  const language = useLanguage();
  const { t } = language;
  const [isOpen, setOpen] = useState(false);
  const { uuid, severity, note, patchTestUuid } = reaction;
  return (
    <Card as="article" aria-label={t('REACTION')} gap="2">
      <Head title={t('REACTION')} record={reaction}>
        <Badge tone={severity === 'SEVERE' ? 'danger' : 'warning'}>
          {t(`REACTION_SEVERITY_${severity}`)}
        </Badge>
        {patchTestUuid && <Badge>{t('PATCH_TEST')}</Badge>}
      </Head>
      <p>{describeSymptoms(reaction, language)}</p>
      {note && (
        <chakra.p color="fg.muted" whiteSpace="pre-line">
          {note}
        </chakra.p>
      )}
      <Flex wrap="wrap" justify="space-between" gap="2">
        <Button onClick={() => setOpen(true)}>{t('REACTION_OPEN')}</Button>
        <DeleteButton kind="REACTION" uuid={uuid} />
      </Flex>
      {isOpen && <ReactionDialog uuid={uuid} onClose={() => setOpen(false)} />}
    </Card>
  );
}

interface PatchTestCardProps {
  test: SavedPatchTest;
  /** These two are all of the client's. */
  reactions: readonly SavedReaction[];
  jars: readonly SavedBatch[];
}

export function PatchTestCard({ test, reactions, jars }: PatchTestCardProps): ReactNode {
  const { t } = useLanguage();
  const { store } = useAccount();
  const write = useStorageWrite();
  const [isRecording, setRecording] = useState(false);
  const { uuid, clientUuid, batchUuid, isClear } = test;
  const hasReacted = reactions.some(({ patchTestUuid }) => patchTestUuid === uuid);
  const ownJar = jars.filter((jar) => jar.uuid === batchUuid);
  const quiet = isClear ? 'PATCH_TEST_CLEAR' : 'PATCH_TEST_WAITING';
  return (
    <Card as="article" aria-label={t('PATCH_TEST')} gap="2">
      <Head title={t('PATCH_TEST')} record={test}>
        <Badge tone={hasReacted ? 'warning' : 'neutral'}>
          {t(hasReacted ? 'PATCH_TEST_REACTED' : quiet)}
        </Badge>
      </Head>
      <Flex wrap="wrap" gap="2">
        {!hasReacted && !isClear && (
          <Button onClick={() => write(markPatchTestClear(store, { uuid, now: now() }))}>
            {t('PATCH_TEST_CLEAR')}
          </Button>
        )}
        {!hasReacted && ownJar.length > 0 && (
          <Button variant={isClear ? 'quiet' : undefined} onClick={() => setRecording(true)}>
            {t('PATCH_TEST_REACTED')}
          </Button>
        )}
        <Box ms="auto">
          <DeleteButton kind="PATCH_TEST" uuid={uuid} />
        </Box>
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
    </Card>
  );
}
