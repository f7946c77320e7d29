import { chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { AuditChange, AuditPage } from '@/core/contract/audit';
import { useLanguage } from '@/hooks/use-language';

export function EventDetails({ message, changes = [] }: AuditPage['mixtures'][number]): ReactNode {
  const { t, find } = useLanguage();
  const shown = (value: AuditChange['to']): string =>
    typeof value === 'boolean' ? t(value ? 'AUDIT_YES' : 'AUDIT_NO') : value || t('AUDIT_NOTHING');
  return (
    <chakra.div overflowWrap="anywhere">
      {message}
      {changes.map(({ label, from, to }) => (
        <chakra.p key={label} color="fg.muted">
          {find(label) ?? label}: {shown(from)} → {shown(to)}
        </chakra.p>
      ))}
    </chakra.div>
  );
}
