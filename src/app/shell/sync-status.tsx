import { Flex, chakra } from '@chakra-ui/react';
import { CloudCheck, CloudOff, CloudUpload, TriangleAlert, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SyncSummary } from '@/device/db/sync-summary';
import { useObservable } from '@/hooks/live';
import { useSyncStanding } from '@/hooks/sync-standing';
import { recordsSync } from '@/hooks/syncing';
import { useLanguage, type Language } from '@/hooks/use-language';
import { ButtonLink } from '@/ui/button-link';

function describe(
  { waiting, needingAttention, lastSyncAt }: SyncSummary,
  isFailing: boolean,
  { t }: Language,
): { icon: LucideIcon; text: string } {
  if (needingAttention > 0)
    return { icon: TriangleAlert, text: t('SYNC_ATTENTION', { count: needingAttention }) };
  if (waiting > 0) {
    const icon = isFailing ? CloudOff : CloudUpload;
    return { icon, text: t('SYNC_WAITING', { count: waiting }) };
  }
  if (isFailing) return { icon: CloudOff, text: t('SYNC_OFFLINE') };
  return { icon: CloudCheck, text: t(lastSyncAt ? 'SYNC_DONE' : 'SYNC_RUNNING') };
}

export function SyncStatus({ uid }: { uid: string }): ReactNode {
  const language = useLanguage();
  const { t, format } = language;
  const summary = useSyncStanding(uid);
  const { failures } = useObservable(recordsSync);
  if (!summary) return null;
  const { icon, text } = describe(summary, failures > 0, language);
  return (
    <ButtonLink
      to="/sync"
      variant="quiet"
      icon={icon}
      color={summary.needingAttention > 0 ? 'danger' : 'accent'}
      title={t('SYNC_TITLE')}
    >
      <Flex as="span" direction="column" align="flex-start" textAlign="start" fontSize="sm">
        <output>{text}</output>
        {summary.lastSyncAt && (
          <chakra.span hideBelow="md" fontSize="xs" fontWeight="normal" color="fg.muted">
            {t('SYNC_LAST', { time: format.dateTime(summary.lastSyncAt) })}
          </chakra.span>
        )}
      </Flex>
    </ButtonLink>
  );
}
