import { createHash, randomBytes } from 'node:crypto';

/** Random bytes as text that is safe in an address. */
export const randomSecret = (bytes = 32): string => randomBytes(bytes).toString('base64url');

/** How a random token is stored. It cannot be guessed, so a fast hash is enough. */
export const hashSecret = (secret: string): string =>
  createHash('sha256').update(secret).digest('base64url');

const STAMP_BYTES = 9;

/** Names one write in a salon's feed. It is random, since numbers repeat after a restore. */
export const newStamp = (): string => randomSecret(STAMP_BYTES);
