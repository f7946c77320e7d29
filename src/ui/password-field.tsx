import { Box } from '@chakra-ui/react';
import { Eye, EyeOff } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useLanguage } from '@/hooks/use-language';
import { Field, type FieldProps } from './field';
import { IconButton } from './icon-button';
import { Input, type InputProps } from './text-field';

export function PasswordField(props: FieldProps & InputProps): ReactNode {
  const { label, hideLabel, hint, error, ...input } = props;
  const { t } = useLanguage();
  const [visible, setVisible] = useState(false);
  return (
    <Field {...{ label, hideLabel, hint, error }}>
      {(control) => (
        <Box position="relative">
          <Input
            type={visible ? 'text' : 'password'}
            autoCapitalize="none"
            spellCheck={false}
            pe="12"
            {...control}
            {...input}
          />
          <IconButton
            icon={visible ? EyeOff : Eye}
            label={t(visible ? 'PASSWORD_HIDE' : 'PASSWORD_SHOW')}
            onClick={() => setVisible(!visible)}
            position="absolute"
            insetEnd="0"
            _hover={{ bg: 'transparent' }}
          />
        </Box>
      )}
    </Field>
  );
}
