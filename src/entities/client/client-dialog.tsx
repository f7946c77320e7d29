import { useState, type ReactNode } from 'react';
import type { ClientDetails } from '@/core/domain/client/client';
import { createClient, editClient, type SavedClient } from '@/device/db/clients';
import { useAccount } from '@/hooks/account';
import { now } from '@/hooks/device';
import { useLanguage } from '@/hooks/use-language';
import { FormDialog } from '@/ui/form/form-dialog';
import { useSchemaForm } from '@/ui/form/use-schema-form';
import { notify } from '@/ui/notify';
import { ClientFields } from './client-fields';
import { clientFormSchema, personalValuesOf, today } from './client-form';

interface ClientDialogProps {
  /** The client to edit. If absent, a new one is created. */
  client?: SavedClient;
  /** What a new client's name starts as. */
  name?: string;
  onSaved?: (uuid: string) => void;
  onClose: () => void;
}

export function ClientDialog(props: ClientDialogProps): ReactNode {
  const { client, name = '', onSaved, onClose } = props;
  const { t } = useLanguage();
  const { store } = useAccount();
  // The edit is the difference from what the form opened with, so a colleague's changes stay.
  const [seen] = useState(client);

  async function write(wanted: ClientDetails): Promise<string | undefined> {
    // The form has just asked about every caution.
    if (!seen) return createClient(store, { ...wanted, cautionsAskedOn: [today()] }, now());
    return (await editClient(store, { seen, wanted, now: now() })) ? seen.uuid : undefined;
  }

  async function save(wanted: ClientDetails): Promise<void> {
    try {
      const uuid = await write(wanted);
      onClose();
      if (uuid) onSaved?.(uuid);
      else notify({ type: 'ERROR', message: t('CLIENT_GONE') });
    } catch {
      notify({ type: 'ERROR', message: t('STORAGE_WRITE_FAILED') });
    }
  }

  function takeExisting(uuid: string): void {
    onClose();
    onSaved?.(uuid);
  }

  const form = useSchemaForm({
    schema: clientFormSchema(seen?.notes ?? ''),
    defaultValues: {
      name: seen?.name ?? name,
      contact: seen?.contact ?? '',
      ...personalValuesOf(seen),
      language: seen?.language ?? null,
      notes: seen?.notes ?? '',
      cautionIds: seen?.cautionIds ?? [],
      avoidedProductIds: seen?.avoidedProductIds ?? [],
      avoidedIngredients: seen?.avoidedIngredients ?? [],
      consentDate: seen?.consentDate ?? '',
    },
    onSubmit: save,
  });
  const title = t(seen ? 'CLIENT_EDIT' : 'CLIENT_NEW');
  return (
    <FormDialog form={form} title={title} width="prose" onClose={onClose}>
      <ClientFields form={form} uuid={seen?.uuid} onUse={seen ? undefined : takeExisting} />
    </FormDialog>
  );
}
