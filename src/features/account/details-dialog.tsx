import type { ReactNode } from 'react';
import { updateUser } from '@/core/contract/self-service';
import type { User } from '@/core/contract/user';
import { toLocaleKey } from '@/core/domain/locale';
import { LocalePairFields } from '@/entities/account/locale-pair-fields';
import { PersonFields } from '@/entities/account/person-fields';
import { useProfileSave } from '@/entities/account/use-profile-save';
import { useAccount } from '@/hooks/account';
import { switchLocale } from '@/hooks/language';
import { useLanguage } from '@/hooks/use-language';
import { FormDialog } from '@/ui/form/form-dialog';
import { useSchemaForm } from '@/ui/form/use-schema-form';
import { notify } from '@/ui/notify';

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
