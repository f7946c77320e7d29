import { Flex, chakra } from '@chakra-ui/react';
import { FileDown, FileUp } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import type { MessageKey } from '@/core/i18n/keys';
import { listUnsentAttachments } from '@/device/db/attachments';
import { FILE_LIMITS, importOutbox, type ImportProblem } from '@/device/db/outbox-file';
import { useAccount } from '@/hooks/account';
import { useLiveQuery } from '@/hooks/live';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { takeFile } from '@/ui/take-file';
import { useExport } from './use-export';

const PROBLEMS: Record<ImportProblem, MessageKey> = {
  tooLarge: 'TRANSFER_TOO_LARGE',
  foreign: 'TRANSFER_FOREIGN',
  newer: 'TRANSFER_NEWER',
  otherAccount: 'TRANSFER_OTHER_ACCOUNT',
  damaged: 'TRANSFER_DAMAGED',
};

/** Moves unsent work to another tablet, for when this one cannot reach the server. */
export function Transfer({ hasUnsent }: { hasUnsent: boolean }): ReactNode {
  const { t } = useLanguage();
  const { store } = useAccount();
  const exporting = useExport();
  const pictures = useLiveQuery(() => listUnsentAttachments(store), [store])?.length ?? 0;
  const picker = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<{ added: number } | { failure: MessageKey }>();

  async function load(file: File): Promise<void> {
    setOutcome(undefined);
    const result = await importOutbox(store, file);
    setOutcome('problem' in result ? { failure: PROBLEMS[result.problem] } : result);
  }

  const fail = (): void => setOutcome({ failure: 'STORAGE_WRITE_FAILED' });
  return (
    <Card flex="1" display="grid" alignContent="start" gap="3">
      <p>{t('TRANSFER_HINT')}</p>
      {pictures > 0 && <Alert tone="warning">{t('PHOTOS_NOT_IN_FILE', { count: pictures })}</Alert>}
      <Flex wrap="wrap" gap="2">
        <Button icon={FileDown} disabled={!hasUnsent} onClick={exporting.start}>
          {t('TRANSFER_EXPORT')}
        </Button>
        <Button icon={FileUp} onClick={() => picker.current?.click()}>
          {t('TRANSFER_IMPORT')}
        </Button>
        <input
          ref={picker}
          type="file"
          accept=".json,application/json"
          hidden
          onChange={({ target }) => takeFile(target, (file) => void load(file).catch(fail))}
        />
      </Flex>
      {outcome &&
        ('added' in outcome ? (
          <Alert tone="success">{t('TRANSFER_ADDED', { count: outcome.added })}</Alert>
        ) : (
          <Alert tone="danger">{t(outcome.failure, FILE_LIMITS)}</Alert>
        ))}
      <chakra.p fontSize="sm" color="fg.muted">
        {t('TRANSFER_LIMITS', FILE_LIMITS)}
      </chakra.p>
      {exporting.dialog}
    </Card>
  );
}
