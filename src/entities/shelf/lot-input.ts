import { MAX_LOT_LENGTH } from '@/core/domain/jar/batch';

/** For any field that takes a lot: a keyboard must not improve on it. */
export const LOT_INPUT = {
  autoComplete: 'off',
  autoCapitalize: 'characters',
  autoCorrect: 'off',
  spellCheck: false,
  maxLength: MAX_LOT_LENGTH,
} as const;
