import type { ReactNode } from 'react';
import { admitCandidate, deleteCandidate, type Candidate } from '@/core/contract/candidates';
import type { Consultant } from '@/core/contract/consultants';
import { useLanguage } from '@/hooks/use-language';
import { FormDialog } from '@/ui/form/form-dialog';
import { useSchemaForm } from '@/ui/form/use-schema-form';
import { TextField } from '@/ui/text-field';
import { Confirmation } from '../kit/confirmation';
import { useWrite } from '../kit/use-endpoint';

interface Props {
  candidate: Candidate;
  onClose: () => void;
}

interface AdmitProps extends Props {
  region: string;
  onAdmitted: (user: Consultant) => void;
}

export function AdmitDialog({ candidate, region, onAdmitted, onClose }: AdmitProps): ReactNode {
  const { id, version, email, customerId } = candidate;
  const { t } = useLanguage();
  const admit = useWrite(admitCandidate, { creates: true });
  const form = useSchemaForm({
    schema: admitCandidate.body,
    defaultValues: { kokoCandidateId: id, version, customerId },
    onSubmit: async (body) => onAdmitted(await admit.mutateAsync({ body })),
  });
  return (
    <FormDialog
      form={form}
      title={t('CANDIDATE_ADMIT')}
      submitLabel={t('PEOPLE_CREATE')}
      onClose={onClose}
    >
      <p>{t('CANDIDATE_ADMIT_TEXT', { email, region })}</p>
      <TextField
        label={t('FIELD_CUSTOMER_ID')}
        autoComplete="off"
        data-autofocus
        {...form.field('customerId')}
      />
    </FormDialog>
  );
}

export function DeleteCandidateDialog({ candidate: { id, email }, onClose }: Props): ReactNode {
  const { t } = useLanguage();
  const remove = useWrite(deleteCandidate);
  return (
    <Confirmation
      danger
      title={t('CANDIDATE_DELETE_TITLE')}
      confirmLabel={t('ACTION_DELETE')}
      action={() => remove.mutateAsync({ query: { id } })}
      doneMessage={t('PEOPLE_DELETED', { name: email })}
      onClose={onClose}
    >
      <p>{t('CANDIDATE_DELETE_TEXT', { email })}</p>
    </Confirmation>
  );
}
