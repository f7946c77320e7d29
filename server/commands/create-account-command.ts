import type { LocaleKey } from '@/core/domain/locale';
import { ROLES, type Role } from '@/core/domain/roles';
import { createAccount } from '@server/identity/accounts/accounts';
import { readArguments, type Command } from '@server/platform/cli/command';
import type { Tx } from '@server/platform/db/tables';
import { ApiError } from '@server/platform/http/api-error';
import { readLanguages } from '@server/platform/i18n/languages';
import { OperatorError } from '@server/platform/operator-error';
import { choosePassword, OPERATOR, PASSWORD_OPTION, readEmail } from './account-arguments';
import { withCore } from './with-core';

interface Wanted {
  email: string;
  role: Role;
  region: string | undefined;
  preferredLocale: LocaleKey;
  passwordHash: string;
}

function readRole(given: string): Role {
  const role = ROLES.find((each) => each === given.toUpperCase());
  if (role) return role;
  throw new OperatorError(`--role must be one of ${ROLES.join(', ')}.`);
}

/** Where there is only one region, it need not be named. */
async function findRegionId(tx: Tx, given: string | undefined): Promise<number | null> {
  const regions = await tx.selectFrom('regions').select(['id', 'name']).orderBy('id').execute();
  if (given === undefined && regions.length <= 1) return regions[0]?.id ?? null;
  const region = regions.find(({ id, name }) => given === String(id) || given === name);
  if (region) return region.id;
  const known = regions.map(({ id, name }) => `\n  ${id}  ${name}`).join('');
  throw new OperatorError(`--region must be the number or the name of a region.${known}`);
}

async function create(tx: Tx, { region, ...details }: Wanted, now: Date): Promise<void> {
  const languages = await readLanguages(tx);
  if (!languages.includes(details.preferredLocale)) {
    throw new OperatorError(`--locale must be one of ${languages.join(', ')}.`);
  }
  const regionId = details.role === 'ADMIN' ? null : await findRegionId(tx, region);
  const managesIt = details.role === 'LOCAL_ADMIN';
  const { id } = await createAccount(
    tx,
    { ...details, regionId: managesIt ? null : regionId },
    now,
  );
  if (managesIt && regionId !== null) {
    await tx.insertInto('managedRegions').values({ accountId: id, regionId }).execute();
  }
}

export const createAccountCommand: Command = {
  name: 'create-account',
  parameters: 'EMAIL [--role ROLE] [--region REGION] [--locale en_GB] [--password-stdin]',
  summary: `Create an account, and print its password. Roles: ${ROLES.join(', ')} (the default).`,
  async run(invocation) {
    const { values, positionals } = readArguments({
      args: invocation.args,
      allowPositionals: true,
      options: {
        role: { type: 'string', default: 'APP_USER' },
        region: { type: 'string' },
        locale: { type: 'string', default: 'en_GB' },
        ...PASSWORD_OPTION,
      },
    });
    const email = readEmail(positionals);
    const role = readRole(values.role);
    const { passwordHash, shown } = await choosePassword(invocation, values);
    const wanted = {
      email,
      role,
      passwordHash,
      region: values.region,
      preferredLocale: values.locale,
    };
    const type = role.endsWith('ADMIN') ? 'CREATE_ADMIN' : 'CREATE_USER';

    await withCore(invocation, ({ write, now }) =>
      write({ username: OPERATOR, type, message: email }, (tx) => create(tx, wanted, now())),
    ).catch((error: unknown) => {
      throw error instanceof ApiError
        ? new OperatorError(`${email} has an account already.`)
        : error;
    });
    invocation.print(`Created an account (${role}).\n  E-mail:   ${email}\n  Password: ${shown}`);
  },
};
