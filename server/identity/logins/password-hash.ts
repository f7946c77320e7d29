import { hash, verify } from '@node-rs/argon2';
import { randomSecret } from '@server/platform/access/secrets';

/** OWASP's parameters for argon2id, which is the library's default variant. */
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

/** Keyboards compose accented letters in different ways. */
const normalise = (password: string): string => password.normalize('NFC');

/** It takes tens of milliseconds: call it before a write, not inside one. */
export const hashPassword = (password: string): Promise<string> => hash(normalise(password), COST);

let decoyHash: Promise<string> | undefined;

/** Takes as long without a hash as with one, so that the time gives no account away. */
export async function verifyPassword(
  passwordHash: string | null | undefined,
  password: string,
): Promise<boolean> {
  decoyHash ??= hashPassword(randomSecret());
  return verify(passwordHash ?? (await decoyHash), normalise(password));
}
