import { Box, Grid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Health, Status } from '@/core/contract/system';
import { toLanguageTag } from '@/core/domain/locale';
import type { MessageKey } from '@/core/i18n/keys';
import { useLanguage } from '@/hooks/use-language';
import { Badge } from '@/ui/badge';
import { Section } from '../kit/section';

const RECENT_BACKUP_MS = 48 * 60 * 60_000;
/** A restore needs room for three times the database. */
const ROOM_IN_DATABASES = 3;
const LEAST_ROOM_BYTES = 500e6;

const HEALTH_TEXTS: Record<Health, MessageKey> = {
  ok: 'STATUS_DATABASE_OK',
  unreachable: 'STATUS_DATABASE_UNREACHABLE',
  writesFail: 'STATUS_DATABASE_WRITES_FAIL',
  diskFull: 'STATUS_DATABASE_DISK_FULL',
};

interface Verdict {
  tone: 'accent' | 'warning' | 'danger';
  text: MessageKey;
}

function diskVerdict({ disk, database }: Status): Verdict | undefined {
  if (!disk) return undefined;
  return disk.freeBytes < Math.max(LEAST_ROOM_BYTES, ROOM_IN_DATABASES * database.bytes)
    ? { tone: 'warning', text: 'STATUS_DISK_LOW' }
    : { tone: 'accent', text: 'STATUS_DISK_OK' };
}

function backupVerdict({ lastBackupAt, checkedAt }: Status): Verdict {
  if (!lastBackupAt) return { tone: 'warning', text: 'STATUS_BACKUP_NONE' };
  return Date.parse(checkedAt) - Date.parse(lastBackupAt) > RECENT_BACKUP_MS
    ? { tone: 'warning', text: 'STATUS_BACKUP_OLD' }
    : { tone: 'accent', text: 'STATUS_BACKUP_RECENT' };
}

interface StatusCardProps {
  title: MessageKey;
  verdict: Verdict | undefined;
  children: string;
}

function StatusCard({ title, verdict, children }: StatusCardProps): ReactNode {
  const { t } = useLanguage();
  return (
    <Section title={t(title)}>
      {verdict && (
        <Box>
          <Badge tone={verdict.tone}>{t(verdict.text)}</Badge>
        </Box>
      )}
      <p>{children}</p>
    </Section>
  );
}

export function StorageCards({ status }: { status: Status }): ReactNode {
  const { t, format, locale } = useLanguage();
  const { database, disk, lastBackupAt } = status;
  const size = (bytes: number): string => {
    const [unit, value] = bytes < 1e9 ? ['megabyte', bytes / 1e6] : ['gigabyte', bytes / 1e9];
    return value.toLocaleString(toLanguageTag(locale), {
      style: 'unit',
      unit,
      maximumFractionDigits: 1,
    });
  };
  const tone = database.health === 'ok' ? 'accent' : 'danger';
  return (
    <Grid templateColumns="repeat(auto-fit, minmax(15rem, 1fr))" gap="4">
      <StatusCard title="STATUS_DATABASE" verdict={{ tone, text: HEALTH_TEXTS[database.health] }}>
        {`${database.engine}, ${size(database.bytes)}`}
      </StatusCard>
      <StatusCard title="STATUS_DISK" verdict={diskVerdict(status)}>
        {disk
          ? t('STATUS_DISK_FREE', { free: size(disk.freeBytes), total: size(disk.totalBytes) })
          : t('STATUS_DISK_UNKNOWN')}
      </StatusCard>
      <StatusCard title="STATUS_BACKUP" verdict={backupVerdict(status)}>
        {lastBackupAt ? format.dateTime(lastBackupAt) : t('STATUS_BACKUP_HINT')}
      </StatusCard>
    </Grid>
  );
}
