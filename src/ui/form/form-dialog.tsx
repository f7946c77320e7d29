import { Box } from '@chakra-ui/react';
import { Fragment, useState, type ComponentProps, type ReactNode } from 'react';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '../alert';
import { Button } from '../button';
import { Dialog } from '../dialog';
import type { FormStatus } from './use-schema-form';

interface FormDialogProps extends Omit<ComponentProps<typeof Dialog>, 'onSubmit' | 'footer'> {
  form: FormStatus;
  /** "Save" by default. */
  submitLabel?: string;
}

/** A form in a dialog. Its failure stands by the buttons, in view however long the form is. */
export function FormDialog({ form, submitLabel, ...dialog }: FormDialogProps): ReactNode {
  const { t } = useLanguage();
  const [isAsking, setAsking] = useState(false);
  // Escape and the cross are easily hit by mistake. Cancel says what it does.
  const dismiss = (): void => (form.isChanged() ? setAsking(true) : dialog.onClose());
  const question = (
    <Fragment key="question">
      <Box w="full" mb="1" role="alert" fontWeight="medium">
        {t('FORM_DISCARD_QUESTION')}
      </Box>
      <Button variant="danger" onClick={() => dialog.onClose()}>
        {t('DRAFT_DISCARD')}
      </Button>
      <Button variant="primary" onClick={() => setAsking(false)}>
        {t('FORM_KEEP_EDITING')}
      </Button>
    </Fragment>
  );
  const footer = (
    <>
      {form.failure && (
        <Box w="full" mb="1">
          <Alert tone="danger">{form.failure}</Alert>
        </Box>
      )}
      <Button onClick={() => dialog.onClose()}>{t('ACTION_CANCEL')}</Button>
      <Button type="submit" variant="primary" busy={form.busy}>
        {submitLabel ?? t('ACTION_SAVE')}
      </Button>
    </>
  );
  return (
    <Dialog
      {...dialog}
      onClose={dismiss}
      onSubmit={form.submit}
      footer={isAsking ? question : footer}
    />
  );
}
