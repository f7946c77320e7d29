import { useState, type ReactNode } from 'react';
import * as v from 'valibot';
import { editClient, type SavedClient } from '@/device/db/clients';
import { FieldGroup } from '@/entities/client/field-group';
import { useAccount } from '@/hooks/account';
import { useCatalogue } from '@/hooks/catalogue';
import { now } from '@/hooks/device';
import { useLanguage } from '@/hooks/use-language';
import { Checkbox } from '@/ui/checkbox';
import { Form } from '@/ui/form/form';
import { useSchemaForm } from '@/ui/form/use-schema-form';

interface DeniedCautionsProps {
  client: SavedClient;
  ids: number[];
  onDone: () => Promise<void>;
}

/** A client's slip of the finger must not lift an allergy, so only the consultant removes one. */
export function DeniedCautions({ client, ids, onDone }: DeniedCautionsProps): ReactNode {
  const { t, nameOf } = useLanguage();
  const { store } = useAccount();
  const { cautions } = useCatalogue();
  const [seen] = useState(client);
  const form = useSchemaForm({
    schema: v.object({ removes: v.array(v.boolean()) }),
    defaultValues: { removes: ids.map(() => false) },
    async onSubmit({ removes }) {
      const cautionIds = seen.cautionIds.filter((id) => !removes[ids.indexOf(id)]);
      await editClient(store, { seen, wanted: { ...seen, cautionIds }, now: now() });
      await onDone();
    },
  });
  return (
    <Form form={form} submitLabel={t('INTAKE_RETURN')}>
      <FieldGroup label={t('INTAKE_DENIED')}>
        {ids.map((id, index) => (
          <Checkbox
            key={id}
            label={t('INTAKE_REMOVE_CAUTION', { name: nameOf(cautions?.get(id)) })}
            {...form.field(`removes.${index}`)}
          />
        ))}
      </FieldGroup>
    </Form>
  );
}
