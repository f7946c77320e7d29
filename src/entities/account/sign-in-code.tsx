import { useEffect, useRef, useState, type ReactNode } from 'react';
import { CODE_REQUIRED } from '@/core/contract/authorization';
import { faultOfError } from '@/device/api/errors';
import { signIn } from '@/hooks/account-actions';
import { useLanguage } from '@/hooks/use-language';
import type { FieldBinding } from '@/ui/form/use-schema-form';
import { TextField } from '@/ui/text-field';

interface SignIn {
  /** Resolves with false when the password was right, and the server now asks for a code. */
  signIn: (credentials: Parameters<typeof signIn>[0]) => Promise<boolean>;
  asksForCode: boolean;
}

export function useSignIn(): SignIn {
  const [asksForCode, setAsking] = useState(false);
  return {
    asksForCode,
    async signIn(credentials) {
      try {
        await signIn(credentials);
        return true;
      } catch (error) {
        if (asksForCode || faultOfError(error).translationKey !== CODE_REQUIRED) throw error;
        setAsking(true);
        return false;
      }
    },
  };
}

/** It takes a recovery code too, so it opens the whole keyboard. */
export function CodeField({
  takesFocus,
  ...field
}: FieldBinding & { takesFocus?: boolean }): ReactNode {
  const { t } = useLanguage();
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (takesFocus) box.current?.querySelector('input')?.focus();
  }, [takesFocus]);
  return (
    <div ref={box}>
      <TextField
        label={t('FACTOR_CODE')}
        hint={t('FACTOR_CODE_HINT')}
        autoComplete="one-time-code"
        autoCapitalize="characters"
        spellCheck={false}
        required
        {...field}
      />
    </div>
  );
}
