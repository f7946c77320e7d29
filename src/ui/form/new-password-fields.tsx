import type { ReactNode } from 'react';
import { MIN_PASSWORD_LENGTH } from '@/core/contract/passwords';
import { useLanguage } from '@/hooks/use-language';
import { PasswordField } from '../password-field';
import type { FieldBinding } from './use-schema-form';

interface NewPasswordFieldsProps {
  field: (
    name: 'password' | 'passwordRepeated',
    options?: { deps: 'passwordRepeated' },
  ) => FieldBinding;
  /** Tells a password manager whose password this is, where no field asks for the address. */
  username?: string;
}

export function NewPasswordFields({ field, username }: NewPasswordFieldsProps): ReactNode {
  const { t } = useLanguage();
  return (
    <>
      {username && <input hidden readOnly autoComplete="username" value={username} />}
      <PasswordField
        label={t('FIELD_NEW_PASSWORD')}
        hint={t('FIELD_NEW_PASSWORD_HINT', { length: MIN_PASSWORD_LENGTH })}
        autoComplete="new-password"
        required
        {...field('password', { deps: 'passwordRepeated' })}
      />
      <PasswordField
        label={t('FIELD_REPEAT_PASSWORD')}
        autoComplete="new-password"
        required
        {...field('passwordRepeated')}
      />
    </>
  );
}
