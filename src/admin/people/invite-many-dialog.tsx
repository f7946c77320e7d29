import { useState, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import * as v from 'valibot';
import { inviteConsultants } from '@/core/contract/consultants';
import { MAX_INVITATIONS } from '@/core/contract/invitations';
import { localePairEntries, withUsefulFallback } from '@/core/contract/person';
import type { Region } from '@/core/contract/regions';
import { IdSchema } from '@/core/domain/values';
import { LocalePairFields } from '@/entities/account/locale-pair-fields';
import { useLanguage } from '@/hooks/use-language';
import { FormDialog } from '@/ui/form/form-dialog';
import { useSchemaForm } from '@/ui/form/use-schema-form';
import { TextArea } from '@/ui/text-area';
import { DiscardDialog } from '../kit/unsaved-guard';
import { useWrite } from '../kit/use-endpoint';
import { firstChoices } from './account-values';
import { readAddressList } from './address-list';
import type { Invitation } from './invitation-dialog';
import { RegionField } from './region-field';

const MAX_NAMED_FAULTS = 5;

const FormSchema = withUsefulFallback(
  v.object({
    emails: v.pipe(
      v.string(),
      v.transform(readAddressList),
      v.check(({ unreadable }) => unreadable.length === 0, 'ERROR_EMAIL'),
      v.transform(({ emails }) => emails),
      v.nonEmpty(),
      v.maxLength(MAX_INVITATIONS, 'ERROR_TOO_MANY'),
    ),
    regionId: IdSchema,
    ...localePairEntries,
  }),
);

interface InviteManyDialogProps {
  regions: Region[];
  onInvited: (invitation: Invitation) => void;
  onClose: () => void;
}

export function InviteManyDialog({
  regions,
  onInvited,
  onClose,
}: InviteManyDialogProps): ReactNode {
  const { t, format } = useLanguage();
  const invite = useWrite(inviteConsultants, { creates: true });
  const [isLeaving, setLeaving] = useState(false);
  const form = useSchemaForm({
    schema: FormSchema,
    defaultValues: { emails: '', ...firstChoices(regions) },
    async onSubmit(body) {
      const { users, skipped } = await invite.mutateAsync({ body });
      onInvited({ accounts: users, skipped, isNew: true });
    },
  });

  const pasted = useWatch({ control: form.methods.control, name: 'emails' });
  const { emails, unreadable } = readAddressList(pasted);
  const entries = format.list(unreadable.slice(0, MAX_NAMED_FAULTS));
  const field = form.field('emails');

  return (
    <>
      <FormDialog
        form={form}
        width="prose"
        title={t('INVITE_MANY')}
        submitLabel={t('PEOPLE_CREATE')}
        onClose={pasted ? () => setLeaving(true) : onClose}
      >
        <TextArea
          label={t('INVITE_ADDRESSES')}
          hint={t('INVITE_ADDRESSES_HINT', { max: MAX_INVITATIONS, count: emails.length })}
          rows={7}
          required
          autoCapitalize="none"
          spellCheck={false}
          data-autofocus
          {...field}
          error={field.error && entries ? t('INVITE_UNREADABLE', { entries }) : field.error}
        />
        <RegionField form={form} regions={regions} suggestsLanguage />
        <LocalePairFields form={form} />
      </FormDialog>
      {isLeaving && <DiscardDialog onDiscard={onClose} onClose={() => setLeaving(false)} />}
    </>
  );
}
