import type { ComponentProps, ReactNode } from 'react';
import { PIN_LENGTH } from '@/device/session/pin';
import { TextField } from '@/ui/text-field';

/** Masked by style: a password field would have a shared browser offer to remember the PIN. */
export function PinField(props: ComponentProps<typeof TextField>): ReactNode {
  return (
    <TextField
      inputMode="numeric"
      autoComplete="off"
      maxLength={PIN_LENGTH.max}
      fontSize="xl"
      letterSpacing="0.3em"
      css={{ WebkitTextSecurity: 'disc' }}
      {...props}
    />
  );
}
