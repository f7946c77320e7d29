import { chakra } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import type { SalonProgress } from '@/core/contract/recalls';
import { useLanguage } from '@/hooks/use-language';
import { Button } from '@/ui/button';
import { DataTable } from '../kit/data-table';

const SALONS_AT_FIRST = 20;

export function SalonTable({ salons }: { salons: SalonProgress[] }): ReactNode {
  const { t, format } = useLanguage();
  const [shown, setShown] = useState(SALONS_AT_FIRST);
  const contactOf = ({ name, email, phoneNo }: SalonProgress): ReactNode => (
    <>
      {name}
      <chakra.p fontSize="sm" fontWeight="normal" color="fg.muted">
        {[email, phoneNo].filter(Boolean).join(' · ') || t('RECALLS_NO_CONTACT')}
      </chakra.p>
    </>
  );
  const tabletsOf = ({ unheardTablets }: SalonProgress): ReactNode =>
    unheardTablets.map(({ email, lastContactAt, needsUpdate }, index) => (
      <p key={index}>
        {t(needsUpdate ? 'RECALLS_OLD_TABLET' : 'RECALLS_TABLET', {
          email,
          time: format.dateTime(lastContactAt),
        })}
      </p>
    ));
  return (
    <>
      <DataTable
        label={t('RECALLS_BY_SALON')}
        rows={salons.slice(0, shown)}
        rowKey={({ id }) => id}
        columns={[
          { header: t('RECALLS_SALON'), cell: contactOf },
          { header: t('RECALLS_JARS'), cell: ({ jars }) => jars },
          { header: t('RECALLS_POSSIBLE'), cell: ({ possibleJars }) => possibleJars },
          { header: t('RECALLS_CALLED'), cell: ({ calledJars }) => calledJars },
          { header: t('RECALLS_UNHEARD'), cell: tabletsOf },
        ]}
      />
      {shown < salons.length && (
        <Button alignSelf="start" onClick={() => setShown(2 * shown)}>
          {t('SHOW_MORE', { count: Math.min(shown, salons.length - shown) })}
        </Button>
      )}
    </>
  );
}
