import { useState, type ReactNode } from 'react';
import type { Region } from '@/core/contract/regions';
import { LocalePairFields } from '@/entities/account/locale-pair-fields';
import { PersonFields } from '@/entities/account/person-fields';
import { useAccount } from '@/hooks/account';
import { useLanguage } from '@/hooks/use-language';
import { EmailField } from '@/ui/form/email-field';
import { FieldGrid } from '@/ui/form/field-grid';
import { FormDialog } from '@/ui/form/form-dialog';
import { notify } from '@/ui/notify';
import { Switch } from '@/ui/switch';
import { TextField } from '@/ui/text-field';
import { StaleNotice } from '../kit/stale-notice';
import { DiscardDialog } from '../kit/unsaved-guard';
import { useEditor } from '../kit/use-editor';
import { useWrite } from '../kit/use-endpoint';
import {
  describeValues,
  newValues,
  schemaFor,
  valuesOf,
  type AccountValues,
} from './account-values';
import { DutyFields } from './duty-fields';
import type { Invitation } from './invitation-dialog';
import { accountsIn, KINDS, type AnyAccount, type Kind } from './kinds';
import { RegionField } from './region-field';

interface AccountEditorProps {
  kind: Kind;
  /** Undefined for a new one. */
  account: AnyAccount | undefined;
  regions: Region[];
  onInvited: (invitation: Invitation) => void;
  onClose: () => void;
}

export function AccountEditor(props: AccountEditorProps): ReactNode {
  const { kind, account, regions, onInvited, onClose } = props;
  const language = useLanguage();
  const { t } = language;
  const { api } = useAccount();
  const create = useWrite(KINDS[kind].create, { creates: true });
  const update = useWrite(KINDS[kind].update);
  const [isLeaving, setLeaving] = useState(false);
  const opened = account ? valuesOf(account) : newValues(kind, regions);

  async function reload(): Promise<AccountValues> {
    const query = { id: account?.id, pageNo: 0, pageSize: 1, search: '' };
    const [stored] = accountsIn(await api.call(KINDS[kind].list, { query }));
    return stored ? valuesOf(stored) : opened;
  }

  const form = useEditor({
    schema: schemaFor(kind),
    defaultValues: opened,
    async onSubmit(body) {
      if (!account)
        return onInvited({ accounts: [await create.mutateAsync({ body })], isNew: true });
      const saved = await update.mutateAsync({ body: { ...body, id: account.id } });
      notify({ type: 'SUCCESS', message: t('ADMIN_SAVED') });
      if (saved.invited && saved.enabled && !account.enabled)
        onInvited({ accounts: [saved], isNew: true });
      else onClose();
    },
    reload,
    describe: (values) => describeValues(values, regions, language),
  });

  return (
    <>
      <FormDialog
        form={form}
        width="prose"
        title={
          account ? t('ADMIN_EDIT_NAMED', { name: opened.email }) : t(`${KINDS[kind].texts}_ADD`)
        }
        submitLabel={account ? undefined : t('PEOPLE_CREATE')}
        onClose={form.dirty ? () => setLeaving(true) : onClose}
      >
        {form.changes && <StaleNotice changes={form.changes} />}
        <FieldGrid>
          {account ? (
            <EmailField readOnly bg="bg.muted" value={opened.email} />
          ) : (
            <EmailField required autoComplete="off" data-autofocus {...form.field('email')} />
          )}
          <TextField
            label={t('FIELD_CUSTOMER_ID')}
            autoComplete="off"
            {...form.field('customerId')}
          />
        </FieldGrid>
        <PersonFields field={form.field} />
        {kind === 'consultant' && (
          <RegionField form={form} regions={regions} suggestsLanguage={!account} />
        )}
        <LocalePairFields form={form} />
        {kind === 'localAdmin' && <DutyFields form={form} regions={regions} />}
        <Switch
          label={t('ADMIN_ENABLED')}
          hint={t('PEOPLE_ENABLED_HINT')}
          {...form.field('enabled')}
        />
      </FormDialog>
      {isLeaving && <DiscardDialog onDiscard={onClose} onClose={() => setLeaving(false)} />}
    </>
  );
}
