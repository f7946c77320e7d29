import type { ReactNode } from 'react';
import { useLanguage } from '@/hooks/use-language';
import type { FieldProps } from '../field';
import { TextField, type InputProps } from '../text-field';

export function EmailField(props: Partial<FieldProps> & InputProps): ReactNode {
  const { t } = useLanguage();
  return (
    <TextField
      label={t('FIELD_EMAIL')}
      type="email"
      autoCapitalize="none"
      spellCheck={false}
      {...props}
    />
  );
}
