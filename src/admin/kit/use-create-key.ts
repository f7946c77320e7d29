import { useState } from 'react';
import { v4 as randomUuid } from 'uuid';
import { IDEMPOTENCY_HEADER } from '@/core/contract/formulas';

/** Headers that name one open form, so that saving it again after a lost reply creates no twin. */
export function useCreateKey(): Record<string, string> {
  return useState(() => ({ [IDEMPOTENCY_HEADER]: randomUuid() }))[0];
}
