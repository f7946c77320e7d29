import { chakra } from '@chakra-ui/react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { checkPin, waitMsOf } from '@/device/session/pin';
import { device } from '@/hooks/device';
import { useBusy } from '@/hooks/use-busy';
import { useLanguage } from '@/hooks/use-language';
import type { DeviceUser } from '@/hooks/users';
import { Button } from '@/ui/button';
import { PinField } from './pin-field';

const PROBLEMS = {
  wrong: 'PIN_WRONG',
  failed: 'GENERIC_ERROR',
  tooSoon: undefined,
  right: undefined,
} as const;

function useNow(): Date {
  const [now, setNow] = useState(device.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(device.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  return now;
}

interface PinFormProps {
  user: DeviceUser;
  onRight: () => Promise<void>;
  /** The way on for a user who has forgotten the PIN. */
  children: ReactNode;
}

export function PinForm({ user, onRight, children }: PinFormProps): ReactNode {
  const { t } = useLanguage();
  const field = useRef<HTMLInputElement>(null);
  const [pin, setPin] = useState('');
  const [outcome, setOutcome] = useState<keyof typeof PROBLEMS>();
  const [busy, whileBusy] = useBusy();
  const waitMs = waitMsOf(user, useNow());
  useEffect(() => field.current?.focus(), []);

  async function submit(): Promise<void> {
    const checked = await checkPin(device, { uid: user.uid, pin }).catch(() => 'failed' as const);
    if (checked === 'right') await onRight();
    setOutcome(checked);
    setPin('');
    field.current?.focus();
  }

  function describeProblem(): string | undefined {
    if (busy) return undefined;
    // In minutes, so that a screen reader is not told of every second.
    if (waitMs > 0) return t('PIN_WAIT', { minutes: Math.ceil(waitMs / 60_000) });
    const problem = outcome && PROBLEMS[outcome];
    return problem && t(problem);
  }

  return (
    <chakra.form
      display="grid"
      gap="3"
      onSubmit={(event) => {
        event.preventDefault();
        if (!busy && pin !== '') void whileBusy(submit);
      }}
    >
      <PinField
        ref={field}
        label={t('PIN')}
        error={describeProblem()}
        value={pin}
        onChange={({ target }) => setPin(target.value)}
      />
      <Button type="submit" variant="primary" busy={busy}>
        {t('PIN_UNLOCK')}
      </Button>
      {children}
    </chakra.form>
  );
}
