import { Flex, chakra } from '@chakra-ui/react';
import { useEffect, useRef, type ReactNode } from 'react';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { DataTable } from './data-table';
import type { Change } from './three-way';

const MAX_SHOWN = 30;

const shown = (value: string): ReactNode => (
  <chakra.span lineClamp={4} whiteSpace="pre-line">
    {value || '–'}
  </chakra.span>
);

/** Says that a save was stale, and what somebody else changed. Disagreements come first. */
export function StaleNotice({ changes }: { changes: readonly Change[] }): ReactNode {
  const { t } = useLanguage();
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => frame.current?.focus(), [changes]);

  const ordered = [
    ...changes.filter(({ mine }) => mine !== undefined),
    ...changes.filter(({ mine }) => mine === undefined),
  ];
  return (
    <Flex ref={frame} tabIndex={-1} direction="column" gap="2">
      <Alert tone="warning" title={t('ADMIN_STALE_TITLE')}>
        {t('ADMIN_STALE_TEXT')}
      </Alert>
      {changes.length > 0 && (
        <DataTable
          label={t('ADMIN_STALE_CHANGES')}
          rows={ordered.slice(0, MAX_SHOWN)}
          rowKey={(change) => changes.indexOf(change)}
          columns={[
            { header: t('ADMIN_STALE_CHANGES'), cell: ({ label }) => label },
            { header: t('ADMIN_STALE_BEFORE'), cell: ({ before }) => shown(before) },
            { header: t('ADMIN_STALE_THEIRS'), cell: ({ theirs }) => shown(theirs) },
            { header: t('ADMIN_STALE_RESULT'), cell: ({ mine, theirs }) => shown(mine ?? theirs) },
          ]}
        />
      )}
      {changes.length > MAX_SHOWN && (
        <chakra.p color="fg.muted">
          {t('ADMIN_AND_MORE', { count: changes.length - MAX_SHOWN })}
        </chakra.p>
      )}
    </Flex>
  );
}
