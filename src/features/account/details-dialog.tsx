import type { ReactNode } from 'react';
import { updateUser } from '@/contract/self-service';
import type { User } from '@/contract/user';
import { toLocaleKey } from '@/domain/locale';
import { useLanguage } from '@/i18n/context';
import { useAccount } from '@/state/account';
import { switchLocale } from '@/state/language';
import { FormDialog } from '@/ui/form/form-dialog';
import { LocalePairFields } from '@/ui/form/locale-pair-fields';
import { PersonFields } from '@/ui/form/person-fields';
import { useSchemaForm } from '@/ui/form/use-schema-form';
import { notify } from '@/ui/notify';
import { useProfileSave } from './use-profile-save';

export function DetailsDialog({ user, onClose }: { user: User; onClose: () => void }): ReactNode {
  const { t } = useLanguage();
  const { api } = useAccount();
  const save = useProfileSave(user.version, (latest) => latest.version);
  const form = useSchemaForm({
    schema: updateUser.body,
    defaultValues: user,
    async onSubmit(details) {
      await save((version) => api.call(updateUser, { body: { ...details, version } }));
      const preferred = toLocaleKey(details.preferredLocale);
      // A notice would be in the old language, and the new one is confirmation enough.
      if (preferred !== toLocaleKey(user.preferredLocale)) await switchLocale(preferred);
      else notify({ type: 'SUCCESS', message: t('ACCOUNT_SAVED') });
      onClose();
    },
  });

  return (
    <FormDialog form={form} title={t('ACCOUNT_DETAILS')} width="prose" onClose={onClose}>
      <PersonFields field={form.field} isOwn />
      <LocalePairFields form={form} />
    </FormDialog>
  );
}
