import { Flex } from '@chakra-ui/react';
import { type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { indexLookAlikes, likenessOf } from '@/core/domain/client/likeness';
import { readClientsLike } from '@/device/db/lists';
import { useAccount } from '@/hooks/account';
import { useLiveQuery } from '@/hooks/live';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';
import type { ClientForm } from './client-form';
import { ClientSummary } from './client-summary';

const SHOWN = 3;

interface LookAlikeNoteProps {
  form: ClientForm;
  /** The client who is being edited. */
  uuid: string | undefined;
  /** Takes an existing card in place of the new one. */
  onUse?: (uuid: string) => void;
}

/** Points out the cards that have the name or the phone which is being typed. */
export function LookAlikeNote({ form, uuid, onUse }: LookAlikeNoteProps): ReactNode {
  const { t } = useLanguage();
  const { store } = useAccount();
  const { control, formState } = form.methods;
  const { name = '', phone, ...typed } = useWatch({ control });
  const alike = useLiveQuery(
    () => readClientsLike(store, likenessOf({ name, phone })),
    [store, name, phone],
  );
  const before = formState.defaultValues;
  if (uuid && name === before?.name && phone === before.phone) return null;
  // The last answer may be for what was typed before.
  const found = [...indexLookAlikes(alike ?? [])(likenessOf({ name, phone }))].filter(
    (client) => client.uuid !== uuid,
  );
  if (found.length === 0 || formState.isSubmitting) return null;
  // The other card would not get these. Saved as a second card, they are kept by a merge.
  const { cautionIds, avoidedProductIds, avoidedIngredients, medication, notes } = typed;
  const holdsHealthData = [
    cautionIds,
    avoidedProductIds,
    avoidedIngredients,
    medication,
    notes,
  ].some((value) => value?.length);
  return (
    <Alert title={t('LOOK_ALIKE_TYPED')}>
      {found.slice(0, SHOWN).map((client) => (
        <Flex key={client.uuid} wrap="wrap" align="center" gap="3" mt="2">
          <ClientSummary client={client} />
          {onUse && !holdsHealthData && (
            <Button onClick={() => onUse(client.uuid)}>{t('LOOK_ALIKE_USE')}</Button>
          )}
        </Flex>
      ))}
    </Alert>
  );
}
