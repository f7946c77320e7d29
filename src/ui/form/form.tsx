import { chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Alert } from '../alert';
import { Button } from '../button';
import type { FormStatus } from './use-schema-form';

interface FormProps {
  form: FormStatus;
  submitLabel: string;
  children: ReactNode;
}

/** A form in a page: its fields, why it failed, and its button. */
export function Form({ form, submitLabel, children }: FormProps): ReactNode {
  return (
    <chakra.form noValidate onSubmit={form.submit} display="flex" flexDirection="column" gap="4">
      {children}
      {form.failure && <Alert tone="danger">{form.failure}</Alert>}
      <Button type="submit" variant="primary" busy={form.busy}>
        {submitLabel}
      </Button>
    </chakra.form>
  );
}
