import { Flex, chakra } from '@chakra-ui/react';
import { useLiveQuery } from 'dexie-react-hooks';
import { CloudCheck, CloudOff, CloudUpload, TriangleAlert, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLanguage, type Language } from '@/i18n/context';
import type { Account } from '@/state/account';
import { useObservable } from '@/state/live';
import { recordsSync, syncNow } from '@/state/syncing';
import { readSyncSummary, type SyncSummary } from '@/store/sync-summary';
import { Button } from '@/ui/button';

function describe(
  { waiting, refused, lastSyncAt }: SyncSummary,
  isFailing: boolean,
  { t }: Language,
): { icon: LucideIcon; text: string } {
  if (refused > 0) return { icon: TriangleAlert, text: t('SYNC_ATTENTION', { count: refused }) };
  if (waiting > 0) {
    const icon = isFailing ? CloudOff : CloudUpload;
    return { icon, text: t('SYNC_WAITING', { count: waiting }) };
  }
  if (isFailing) return { icon: CloudOff, text: t('SYNC_OFFLINE') };
  return { icon: CloudCheck, text: t(lastSyncAt ? 'SYNC_DONE' : 'SYNC_RUNNING') };
}

export function SyncStatus({ account: { store } }: { account: Account }): ReactNode {
  const language = useLanguage();
  const { t, format } = language;
  const summary = useLiveQuery(() => readSyncSummary(store), [store]);
  const { failures } = useObservable(recordsSync);
  if (!summary) return null;
  const { icon, text } = describe(summary, failures > 0, language);
  return (
    <Button
      variant="quiet"
      icon={icon}
      color={summary.refused > 0 ? 'danger' : 'accent'}
      title={t('SYNC_NOW')}
      onClick={() => void syncNow()}
    >
      <Flex as="span" direction="column" align="flex-start" textAlign="start" fontSize="sm">
        <output>{text}</output>
        {summary.lastSyncAt && (
          <chakra.span hideBelow="md" fontSize="xs" fontWeight="normal" color="fg.muted">
            {t('SYNC_LAST', { time: format.dateTime(summary.lastSyncAt) })}
          </chakra.span>
        )}
      </Flex>
    </Button>
  );
}
