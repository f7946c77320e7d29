import type { ReactNode } from 'react';
import { useLanguage } from '@/hooks/use-language';
import type { FieldBinding } from '@/ui/form/use-schema-form';
import { TextField } from '@/ui/text-field';
import { today } from './client-form';

interface PersonalFieldsProps {
  field: (name: 'phone' | 'email' | 'birthDate') => FieldBinding;
}

/** Without autocomplete, the browser offers no client what an earlier one typed. */
export function PersonalFields({ field }: PersonalFieldsProps): ReactNode {
  const { t } = useLanguage();
  return (
    <>
      <TextField
        type="date"
        label={t('CLIENT_BIRTH_DATE')}
        max={today()}
        autoComplete="off"
        {...field('birthDate')}
      />
      <TextField type="tel" label={t('CLIENT_PHONE')} autoComplete="off" {...field('phone')} />
      <TextField
        inputMode="email"
        label={t('CLIENT_EMAIL')}
        autoComplete="off"
        autoCapitalize="none"
        {...field('email')}
      />
    </>
  );
}
