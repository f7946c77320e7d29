import type { AuditType } from '@/core/contract/audit-types';
import {
  confirmSecondFactor,
  getSecondFactor,
  removeSecondFactor,
  renewRecoveryCodes,
  startSecondFactor,
} from '@/core/contract/second-factor';
import { callerOfLogin, lacksRequiredCode, type Caller } from '@server/platform/access/caller';
import type { Db, Tx } from '@server/platform/db/tables';
import { refuse } from '@server/platform/http/api-error';
import { route, type Call } from '@server/platform/http/route';
import { readBrand } from '@server/platform/i18n/brand';
import { queueSecondFactorMail } from '@server/platform/mail/queue';
import type { Services } from '@server/platform/services';
import { endLogins } from '../logins/logins';
import { isFreshLogin, requireCurrentPassword } from '../passwords/current-password';
import { throttleGuess } from '../throttle/guesses';
import { newAppSecret, replaceRecoveryCodes, stepOf, uriOf } from './codes';
import { clearFactor, findFactor, markStepUsed, requirePassed, spendCode } from './factors';

/** A set-up that was left open on a screen must not wait for whoever comes by. */
const SET_UP_MS = 30 * 60_000;

type ProvenCall = Call<typeof removeSecondFactor | typeof renewRecoveryCodes>;

/** Both factors, unless this login has only just given them. */
async function requireBothFactors(call: ProvenCall): Promise<void> {
  const { services, caller, body } = call;
  if (!(await findFactor(services.db, caller.id))) refuse('INVALID', 'ERROR_FACTOR_OFF');
  await requireCurrentPassword(call);
  if (caller.gaveCode && isFreshLogin(call) && body.code === '') return;
  requirePassed(await spendCode(services, caller, body.code), 'INVALID');
}

/** Each change is audited, and mailed to the account in case someone else made it. */
function changeFactor<Result>(
  { services, caller }: { services: Services; caller: Caller },
  type: AuditType,
  change: (tx: Tx) => Promise<Result>,
): Promise<Result> {
  return services.write({ username: caller.email, type }, async (tx) => {
    // The login may have been ended while its password was being checked.
    const isSignedIn = await callerOfLogin(tx, { loginId: caller.loginId }, services.now());
    if (!isSignedIn) refuse('UNAUTHENTICATED');
    const result = await change(tx);
    await queueSecondFactorMail(tx, services, caller);
    return result;
  });
}

async function requireNoFactor(db: Db, accountId: number): Promise<void> {
  if (await findFactor(db, accountId)) refuse('DUPLICATE', 'ERROR_FACTOR_ON');
}

async function pendingSecret(db: Db, accountId: number, now: Date): Promise<string> {
  await requireNoFactor(db, accountId);
  const setUp = await db
    .selectFrom('secondFactors')
    .select('secret')
    .where('accountId', '=', accountId)
    .where('createdAt', '>', new Date(now.getTime() - SET_UP_MS).toISOString())
    .executeTakeFirst();
  return setUp?.secret ?? refuse('INVALID', 'ERROR_FACTOR_SET_UP_ENDED');
}

export const secondFactorRoutes = [
  route(getSecondFactor, async ({ services: { db, settings }, caller }) => {
    const codes = db.selectFrom('recoveryCodes').select('accountId');
    return {
      isOn: Boolean(await findFactor(db, caller.id)),
      recoveryCodesLeft: (await codes.where('accountId', '=', caller.id).execute()).length,
      isBackOfficeClosed: lacksRequiredCode(caller, settings),
    };
  }),

  route(startSecondFactor, async (call) => {
    const { services, caller } = call;
    await requireCurrentPassword(call);
    const setUp = { secret: newAppSecret(), createdAt: services.now().toISOString() };
    await services.write(null, async (tx) => {
      await requireNoFactor(tx, caller.id);
      await tx
        .insertInto('secondFactors')
        .values({ accountId: caller.id, ...setUp })
        .onConflict((conflict) => conflict.column('accountId').doUpdateSet(setUp))
        .execute();
    });
    const { name } = await readBrand(services.db);
    return { uri: uriOf(setUp.secret, caller.email, name) };
  }),

  route(confirmSecondFactor, async (call) => {
    const { services, caller, body } = call;
    const now = services.now();
    const guess = { secret: 'setUp', username: caller.email, address: call.address } as const;
    const secret = await pendingSecret(services.db, caller.id, now);
    const step = stepOf(secret, body.code, now);
    await throttleGuess(services, guess, () => Promise.resolve(step !== undefined));
    if (step === undefined) refuse('INVALID', 'ERROR_CODE_WRONG', { field: 'code' });
    return changeFactor(call, 'ADD_SECOND_FACTOR', async (tx) => {
      const isReplaced = (await pendingSecret(tx, caller.id, now)) !== secret;
      if (isReplaced) refuse('INVALID', 'ERROR_FACTOR_SET_UP_ENDED');
      await markStepUsed(tx, caller.id, step);
      if (body.endsOtherLogins) await endLogins(tx, caller.id, { except: caller.loginId });
      await tx
        .updateTable('logins')
        .set({ gaveCode: 1 })
        .where('id', '=', caller.loginId)
        .execute();
      return { recoveryCodes: await replaceRecoveryCodes(tx, caller.id) };
    });
  }),

  route(renewRecoveryCodes, async (call) => {
    await requireBothFactors(call);
    return changeFactor(call, 'RENEW_RECOVERY_CODES', async (tx) => ({
      recoveryCodes: await replaceRecoveryCodes(tx, call.caller.id),
    }));
  }),

  route(removeSecondFactor, async (call) => {
    await requireBothFactors(call);
    await changeFactor(call, 'REMOVE_SECOND_FACTOR', (tx) => clearFactor(tx, call.caller.id));
    return true as const;
  }),
];
