import { useState, type ReactNode } from 'react';
import { v4 as randomUuid } from 'uuid';
import { IDEMPOTENCY_HEADER } from '@/core/contract/formulas';
import { inviteColleague } from '@/core/contract/my-salon';
import { useAccount } from '@/hooks/account';
import { useLanguage } from '@/hooks/use-language';
import { EmailField } from '@/ui/form/email-field';
import { FormDialog } from '@/ui/form/form-dialog';
import { useSchemaForm } from '@/ui/form/use-schema-form';
import type { Act } from './act';

export function InviteDialog({ act, onClose }: { act: Act; onClose: () => void }): ReactNode {
  const { t } = useLanguage();
  const { api } = useAccount();
  const [headers] = useState(() => ({ [IDEMPOTENCY_HEADER]: randomUuid() }));
  const form = useSchemaForm({
    schema: inviteColleague.body,
    defaultValues: { email: '' },
    onSubmit: (body) => act(api.call(inviteColleague, { body, headers })).then(onClose),
  });
  return (
    <FormDialog
      form={form}
      title={t('COLLEAGUE_INVITE')}
      submitLabel={t('COLLEAGUE_INVITE_SEND')}
      onClose={onClose}
    >
      <p>{t('COLLEAGUE_INVITE_TEXT')}</p>
      <EmailField autoComplete="off" {...form.field('email')} />
    </FormDialog>
  );
}
