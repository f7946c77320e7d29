import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createInstallation, ON_POSTGRES } from './support/installation';
import { fillEveryTable, readPostgresTables, readSqliteTables } from './support/tables';

// The tables come from the migrated schema, so a new one is covered without being named here.

async function filledInstallation() {
  const installation = await createInstallation('');
  await installation.mixtura(['create-account', 'ewa@example.com']);
  fillEveryTable(installation.dataDir);
  // Opening a database works out its search keys, those of the made-up rows too.
  await installation.mixtura(['create-account', 'ola@example.com']);
  const tables = readSqliteTables(installation.dataDir);
  expect(tables).toHaveProperty('formulas');
  expect(Object.keys(tables).filter((table) => tables[table].length === 0)).toEqual([]);
  return { ...installation, tables };
}

test.skipIf(ON_POSTGRES)('a backup and its restore carry every table', async () => {
  const [old, next] = [await filledInstallation(), await createInstallation()];
  const backup = join(old.dataDir, 'backup.sqlite');
  await old.mixtura(['backup', backup]);
  await next.mixtura(['restore', backup]);
  expect(readSqliteTables(next.dataDir)).toEqual(old.tables);
});

test.runIf(ON_POSTGRES)('the move to PostgreSQL carries every table', async () => {
  const old = await filledInstallation();
  const { DATABASE_URL } = (await createInstallation()).env;
  await old.mixtura(['move-to-postgres'], { DATABASE_URL });
  expect(await readPostgresTables(DATABASE_URL)).toEqual(old.tables);
});
