import { changePassword } from '@/core/contract/passwords';
import { callerOfLogin } from '@server/platform/access/caller';
import { refuse } from '@server/platform/http/api-error';
import { route } from '@server/platform/http/route';
import { inHashingTurn } from '../throttle/hashing-turn';
import { isOwnPassword, requireCurrentPassword } from './current-password';
import { hashNewPassword, storeNewPassword } from './new-password';

export const passwordChangeRoutes = [
  route(changePassword, async (change) => {
    const { services, caller, body } = change;
    await requireCurrentPassword(change);
    const isUnchanged = (): Promise<boolean> => isOwnPassword(change, body.password);
    if (caller.mustResetPassword && (await inHashingTurn(change, isUnchanged))) {
      refuse('INVALID', 'ERROR_PASSWORD_UNCHANGED', { field: 'password' });
    }
    const passwordHash = await hashNewPassword(change, body.password, caller.email);
    await services.write(
      { username: caller.email, type: 'CHANGE_PASSWORD_SUCCESS' },
      async (tx) => {
        // The login may have been ended while this password was being hashed.
        const isSignedIn = await callerOfLogin(tx, { loginId: caller.loginId }, services.now());
        if (!isSignedIn) refuse('UNAUTHENTICATED');
        await storeNewPassword(tx, caller, passwordHash);
      },
    );
    return true as const;
  }),
];
