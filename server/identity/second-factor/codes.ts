import { Secret, TOTP } from 'otpauth';
import { hashSecret } from '@server/platform/access/secrets';
import type { Tx } from '@server/platform/db/tables';

const RECOVERY_CODES = 10;
/** Their 140 bits cannot be guessed, so a fast hash is enough and no throttle is needed. */
const RECOVERY_CODE_LETTERS = 28;

export const newAppSecret = (): string => new Secret({ size: 20 }).base32;

export const uriOf = (secret: string, email: string, issuer: string): string =>
  new TOTP({ issuer, label: email, secret }).toString();

/** Apps and paper show a code in groups. The alphabet has the letters O and I, and no 0 or 1. */
const hashOfRecoveryCode = (code: string): string =>
  hashSecret(code.replace(/[\s-]/g, '').toUpperCase().replaceAll('0', 'O').replaceAll('1', 'I'));

/** The 30-second step of an app's code. The app's clock may be one step off. */
export function stepOf(secret: string, code: string, now: Date): number | undefined {
  const token = code.normalize('NFKC').replace(/[\s-]/g, '');
  if (!/^\d{6}$/.test(token)) return undefined;
  const totp = new TOTP({ secret });
  const timestamp = now.getTime();
  const offset = totp.validate({ token, timestamp, window: 1 });
  return offset === null ? undefined : totp.counter({ timestamp }) + offset;
}

export async function replaceRecoveryCodes(tx: Tx, accountId: number): Promise<string[]> {
  const codes = Array.from({ length: RECOVERY_CODES }, () =>
    new Secret({ size: 20 }).base32.slice(0, RECOVERY_CODE_LETTERS).replace(/.{4}(?!$)/g, '$&-'),
  );
  await tx.deleteFrom('recoveryCodes').where('accountId', '=', accountId).execute();
  const rows = codes.map((code) => ({ accountId, codeHash: hashOfRecoveryCode(code) }));
  await tx.insertInto('recoveryCodes').values(rows).execute();
  return codes;
}

export async function spendRecoveryCode(tx: Tx, accountId: number, code: string): Promise<boolean> {
  const spent = await tx
    .deleteFrom('recoveryCodes')
    .where((eb) => eb.and({ accountId, codeHash: hashOfRecoveryCode(code) }))
    .returning('accountId')
    .execute();
  return spent.length > 0;
}
