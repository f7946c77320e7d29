import type { Db } from '@server/platform/db/tables';
import { ApiError } from '@server/platform/http/api-error';
import { OperatorError } from '@server/platform/operator-error';
import type { Core } from '@server/platform/services';
import { hashPassword } from '../logins/password-hash';
import { createAccount } from './accounts';
import { generatePassword } from './generate-password';

/** The reserved domain receives no mail, so a reset link never reaches a stranger. */
const DEFAULT_EMAIL = 'admin@mixtura.invalid';

export interface FirstAdmin {
  email: string;
  /** Undefined where the settings gave one. */
  generatedPassword: string | undefined;
}

async function hasAdmin(db: Db): Promise<boolean> {
  const admins = db.selectFrom('accounts').select('id').where('role', '=', 'ADMIN');
  return (await admins.limit(1).executeTakeFirst()) !== undefined;
}

/** Resolves with the account only if this call created it. Several servers may start at once. */
export async function ensureFirstAdmin(core: Core): Promise<FirstAdmin | undefined> {
  if (await hasAdmin(core.db)) return undefined;
  const { adminEmail: email = DEFAULT_EMAIL, adminPassword } = core.settings;
  const password = adminPassword ?? generatePassword();
  const passwordHash = await hashPassword(password);
  try {
    const created = await core.write(
      { username: email, type: 'CREATE_ADMIN', message: email, unless: (made: boolean) => !made },
      async (tx) => {
        if (await hasAdmin(tx)) return false;
        await createAccount(tx, { email, role: 'ADMIN', passwordHash }, core.now());
        return true;
      },
    );
    return created ? { email, generatedPassword: adminPassword ? undefined : password } : undefined;
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    throw new OperatorError('ADMIN_EMAIL names an account that is no administrator.');
  }
}
