import { CODE_REQUIRED } from '@/core/contract/authorization';
import type { Db, Row, Tx } from '@server/platform/db/tables';
import { recordEvents } from '@server/platform/db/write';
import { refuse } from '@server/platform/http/api-error';
import type { Core } from '@server/platform/services';
import { raiseCounters, readCounter, requireBelow } from '../throttle/counters';
import { spendRecoveryCode, stepOf } from './codes';

/** In one window, from all addresses together. Only who knows the password can use them up. */
export const WRONG_CODE_LIMIT = 10;

type Owner = Pick<Row<'accounts'>, 'id' | 'email'>;
type Factor = Pick<Row<'secondFactors'>, 'secret'> & { lastStep: number };

const counterKey = (accountId: number): string => `code:account:${accountId}`;

/** The account's second factor, once its first code has confirmed it. */
export function findFactor(db: Db, accountId: number): Promise<Factor | undefined> {
  return db
    .selectFrom('secondFactors')
    .select(['secret', 'lastStep'])
    .where('accountId', '=', accountId)
    .where('lastStep', 'is not', null)
    .$narrowType<{ lastStep: number }>()
    .executeTakeFirst();
}

export async function markStepUsed(tx: Tx, accountId: number, lastStep: number): Promise<void> {
  await tx
    .updateTable('secondFactors')
    .set({ lastStep })
    .where('accountId', '=', accountId)
    .execute();
}

type Verdict = 'noFactor' | 'right' | typeof CODE_REQUIRED | 'ERROR_CODE_WRONG' | 'ERROR_CODE_USED';

async function judge(tx: Tx, { id, email }: Owner, code: string, now: Date): Promise<Verdict> {
  const factor = await findFactor(tx, id);
  if (!factor) return 'noFactor';
  if (code === '') return CODE_REQUIRED;
  // Before the throttle, so that someone who has the password cannot lock the owner out.
  if (await spendRecoveryCode(tx, id, code)) {
    await recordEvents(tx, [{ username: email, type: 'USE_RECOVERY_CODE' }], now);
    return 'right';
  }
  const counter = await readCounter(tx, counterKey(id), now);
  requireBelow(WRONG_CODE_LIMIT, counter, now);
  const step = stepOf(factor.secret, code, now);
  if (step !== undefined && step > factor.lastStep) {
    await markStepUsed(tx, id, step);
    return 'right';
  }
  await raiseCounters(tx, [counter]);
  await recordEvents(tx, [{ username: email, type: 'WRONG_CODE' }], now);
  return step === undefined ? 'ERROR_CODE_WRONG' : 'ERROR_CODE_USED';
}

/** A write of its own: a wrong code stays counted, and of two requests with one code, one wins. */
export const spendCode = ({ write, now }: Core, owner: Owner, code: string): Promise<Verdict> =>
  write(null, (tx) => judge(tx, owner, code, now()));

export function requirePassed(verdict: Verdict, refusal: 'UNAUTHENTICATED' | 'INVALID'): void {
  if (verdict !== 'right' && verdict !== 'noFactor') refuse(refusal, verdict, { field: 'code' });
}

/** Resolves with whether the account had a second factor. */
export async function clearFactor(tx: Tx, accountId: number): Promise<boolean> {
  const factor = await findFactor(tx, accountId);
  await tx.deleteFrom('secondFactors').where('accountId', '=', accountId).execute();
  await tx.deleteFrom('throttles').where('key', '=', counterKey(accountId)).execute();
  await tx.updateTable('logins').set({ gaveCode: 0 }).where('accountId', '=', accountId).execute();
  return factor !== undefined;
}
