import { Flex, chakra } from '@chakra-ui/react';
import { CloudCheck, CloudOff, CloudUpload, TriangleAlert, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SyncProblem } from '@/device/db/rows';
import type { SyncSummary } from '@/device/db/sync-summary';
import { PROBLEM_TEXTS } from '@/hooks/problem-texts';
import { useSyncProblems } from '@/hooks/sync-problem';
import { useSyncStanding } from '@/hooks/sync-standing';
import { useLanguage, type Language } from '@/hooks/use-language';
import { ButtonLink } from '@/ui/button-link';

interface Status {
  icon: LucideIcon;
  text: string;
  /** Stands under a count, in place of the time of the last sync. */
  cause?: string;
  isAlarming: boolean;
}

function describe(
  { waiting, needingAttention, lastSyncAt }: SyncSummary,
  problem: SyncProblem | undefined,
  { t }: Language,
): Status {
  const cause = problem && t(PROBLEM_TEXTS[problem].label);
  const isAlarming = needingAttention > 0 || (problem !== undefined && problem !== 'noNetwork');
  const cloud = waiting > 0 ? CloudUpload : CloudCheck;
  const calmIcon = problem ? CloudOff : cloud;
  const look = { isAlarming, icon: isAlarming ? TriangleAlert : calmIcon };
  if (needingAttention > 0)
    return { ...look, cause, text: t('SYNC_ATTENTION', { count: needingAttention }) };
  if (waiting > 0) return { ...look, cause, text: t('SYNC_WAITING', { count: waiting }) };
  return { ...look, text: cause ?? t(lastSyncAt ? 'SYNC_DONE' : 'SYNC_RUNNING') };
}

export function SyncStatus({ uid }: { uid: string }): ReactNode {
  const language = useLanguage();
  const { t, format } = language;
  const summary = useSyncStanding(uid);
  const [problem] = useSyncProblems(uid);
  if (!summary) return null;
  const { icon, text, cause, isAlarming } = describe(summary, problem, language);
  const { lastSyncAt } = summary;
  const detail = cause ?? (lastSyncAt && t('SYNC_LAST', { time: format.dateTime(lastSyncAt) }));
  return (
    <ButtonLink
      to="/sync"
      variant="quiet"
      icon={icon}
      color={isAlarming ? 'danger' : 'accent'}
      title={t('SYNC_TITLE')}
    >
      <Flex as="span" direction="column" align="flex-start" textAlign="start" fontSize="sm">
        <output>{text}</output>
        {detail && (
          <chakra.span hideBelow="md" fontSize="xs" fontWeight="normal" color="fg.muted">
            {detail}
          </chakra.span>
        )}
      </Flex>
    </ButtonLink>
  );
}
