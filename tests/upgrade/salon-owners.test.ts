import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { createTestDatabase } from '../support/database';
import { startTestServer } from '../support/server';
import { readRelease } from './release-files';

const SALONS = {
  // The one whom the others joined, though that account is younger.
  901: [{ name: 'joined', hasJoined: true }, { name: 'host' }],
  902: [
    { name: 'disabled', enabled: 0 },
    { name: 'invited', hash: null },
    { name: 'older', hasJoined: true },
    { name: 'younger', hasJoined: true },
  ],
  903: [{ name: 'alone', hash: null }],
};

test('each salon of release 0.2.0 gets one owner', async () => {
  const database = await createTestDatabase('');
  const file = join(database.dataDir, 'mixtura.sqlite');
  writeFileSync(file, readRelease('0.2.0').server);
  const old = new Database(file);
  const addAccount = old.prepare(`
    insert into accounts (uid, email, name, salon_id, password_hash, enabled, role, must_reset_password,
      surname, phone_no, company_name, customer_id, preferred_locale, fallback_locale, search_key, created_at)
    values (@name, @name, @name, @salon, @hash, @enabled, 'APP_USER', 0, '', '', '', '', 'en_GB', 'en_GB', '', '')`);
  for (const [salon, members] of Object.entries(SALONS)) {
    old.prepare('insert into salons (id, uid) values (?, ?)').run(salon, salon);
    for (const member of members) {
      const { lastInsertRowid } = addAccount.run({ salon, hash: 'x', enabled: 1, ...member });
      if ('hasJoined' in member)
        old
          .prepare("insert into former_salons (account_id, uid, brought) values (?, 'former', 1)")
          .run(lastInsertRowid);
    }
  }
  old.close();

  const server = await startTestServer({ database });
  const owners = await server.db
    .selectFrom('accounts')
    .select('name')
    .where('salonId', '>', 900)
    .where('isOwner', '=', 1)
    .orderBy('id')
    .execute();
  await server.close();
  await database.drop();
  expect(owners.map(({ name }) => name)).toEqual(['host', 'older', 'alone']);
});
