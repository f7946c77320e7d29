import { useState, type ReactNode } from 'react';
import { adoptStarterEntry, type AdminEntryFields } from '@/core/contract/entries';
import type { EntryTable } from '@/core/contract/public-texts';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';
import { Confirmation } from '../kit/confirmation';
import { useWrite } from '../kit/use-endpoint';

/** Says where an entry's data came from, unless from the brand, and offers to adopt a starter's. */
export function OriginNotice(props: { table: EntryTable; entry: AdminEntryFields }): ReactNode {
  const { t } = useLanguage();
  const adopt = useWrite(adoptStarterEntry);
  const [isAsking, setIsAsking] = useState(false);
  const { table, entry } = props;
  const { id, version, origin } = entry;
  if (origin === 'OWN') return null;
  const action = <Button onClick={() => setIsAsking(true)}>{t('STARTER_ADOPT')}</Button>;
  return (
    <>
      <Alert action={origin === 'STARTER' && action}>{t(`ORIGIN_NOTE_${origin}`)}</Alert>
      {isAsking && (
        <Confirmation
          title={t('STARTER_ADOPT_TITLE')}
          confirmLabel={t('STARTER_ADOPT')}
          action={() => adopt.mutateAsync({ body: { table, id, version } })}
          onClose={() => setIsAsking(false)}
        >
          <p>{t('STARTER_ADOPT_TEXT')}</p>
        </Confirmation>
      )}
    </>
  );
}
