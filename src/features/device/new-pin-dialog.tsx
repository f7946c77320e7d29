import type { ReactNode } from 'react';
import * as v from 'valibot';
import { PIN_LENGTH, setPin } from '@/device/session/pin';
import { PinField } from '@/entities/account/pin-field';
import { useAccount } from '@/hooks/account';
import { device } from '@/hooks/device';
import { useLanguage } from '@/hooks/use-language';
import { FormDialog } from '@/ui/form/form-dialog';
import { useSchemaForm } from '@/ui/form/use-schema-form';
import { notify } from '@/ui/notify';

const NewPinSchema = v.pipe(
  v.object({
    pin: v.pipe(v.string(), v.minLength(PIN_LENGTH.min), v.digits('PIN_ONLY_DIGITS')),
    repeated: v.string(),
  }),
  v.forward(
    v.check(({ pin, repeated }) => pin === repeated, 'PIN_DIFFERS'),
    ['repeated'],
  ),
);

export function NewPinDialog(props: { idleMinutes: number; onClose: () => void }): ReactNode {
  const { idleMinutes, onClose } = props;
  const { t } = useLanguage();
  const { uid } = useAccount();
  const form = useSchemaForm({
    schema: NewPinSchema,
    defaultValues: { pin: '', repeated: '' },
    async onSubmit({ pin }) {
      await setPin(device, { uid, pin, idleMinutes });
      notify({ type: 'SUCCESS', message: t('PIN_SAVED') });
      onClose();
    },
  });
  return (
    <FormDialog form={form} title={t('PIN_CHOOSE')} onClose={onClose}>
      <PinField
        data-autofocus
        label={t('PIN_NEW')}
        hint={t('PIN_NEW_HINT', PIN_LENGTH)}
        {...form.field('pin')}
      />
      <PinField label={t('PIN_REPEAT')} {...form.field('repeated')} />
    </FormDialog>
  );
}
