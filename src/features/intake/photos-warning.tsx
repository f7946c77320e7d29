import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { listPhotosOf } from '@/device/db/photos';
import { useAccount } from '@/hooks/account';
import { useLiveQuery } from '@/hooks/live';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import type { IntakeFormState } from './intake-schema';

/** Tells a client who has photos what a no will do to them. */
export function PhotosWarning(props: { form: IntakeFormState; clientUuid: string }): ReactNode {
  const { form, clientUuid } = props;
  const { t } = useLanguage();
  const { store } = useAccount();
  const photos = useLiveQuery(() => listPhotosOf(store, clientUuid), [store, clientUuid]);
  const answer = useWatch({ control: form.methods.control, name: 'choices.photos' });
  if (answer !== 'no' || !photos?.length) return null;
  return <Alert tone="warning">{t('INTAKE_NO_PHOTOS')}</Alert>;
}
