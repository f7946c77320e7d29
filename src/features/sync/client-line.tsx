import { chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useClient } from '@/entities/client/use-clients';
import { useLanguage } from '@/hooks/use-language';

/** Whom a record is for. */
export function ClientLine({ uuid }: { uuid: string | null }): ReactNode {
  const { t } = useLanguage();
  const client = useClient(uuid);
  if (client === undefined) return null;
  const unnamed = uuid === null ? 'ENTRY_FOR_NOBODY' : 'ENTRY_FOR_UNKNOWN';
  return (
    <chakra.p fontWeight="medium" overflowWrap="anywhere">
      {client ? t('ENTRY_FOR', { name: client.name }) : t(unnamed)}
    </chakra.p>
  );
}
