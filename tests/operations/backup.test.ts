import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { assert, describe, expect, test } from 'vitest';
import { saveFormula } from '@/core/contract/formulas';
import { createDraftEditor } from '@/device/db/draft-editor';
import { draftFromFormula, newDraft } from '@/device/db/drafts';
import { listFormulas } from '@/device/db/formulas';
import { syncAccount } from '@/device/sync/records';
import { keyedSave } from '../support/formulas';
import { signedInTablet } from '../support/tablet';
import { readOwnFormulas } from './support/formulas';
import {
  ADMIN_EMAIL,
  createInstallation,
  ON_POSTGRES,
  signInAsAdmin,
  underLoad,
} from './support/installation';

const now = () => new Date().toISOString();
const commentsOf = (formulas: { washComment: string }[]) =>
  formulas.map(({ washComment }) => washComment).sort();

async function openTablet(origin: string) {
  const { device, store } = await signedInTablet(ADMIN_EMAIL, { origin });
  const sync = () => syncAccount(device, store);
  return {
    sync,
    formulas: () => listFormulas(store),
    /** Saves a new formula, or an edit of the one with this uuid, and syncs. */
    async save(washComment: string, uuid?: string) {
      const draft = uuid ? await draftFromFormula(store, uuid, now()) : newDraft(now());
      assert(draft);
      const editor = createDraftEditor(store, draft, now);
      editor.edit((content) => ({ ...content, washComment }));
      await editor.save({ asNew: false });
      await sync();
    },
  };
}

/** A running server with one formula, and its backup. */
async function backedUpServer() {
  const installation = await createInstallation();
  const server = await installation.start();
  const admin = await signInAsAdmin(server.url);
  const first = await admin.call(saveFormula, keyedSave());
  const backup = join(installation.dataDir, 'backup.sqlite');
  await installation.mixtura(['backup', backup]);
  return { ...installation, server, admin, first, backup };
}

describe.skipIf(ON_POSTGRES)('with SQLite', () => {
  test('tablets send again what a backup lacks, and a repeated number overwrites nothing', async () => {
    const { start, mixtura, dataDir } = await createInstallation();
    const { url } = await start();
    const admin = await signInAsAdmin(url);
    const tablets = [await openTablet(url), await openTablet(url), await openTablet(url)];
    const saved: string[] = [];
    const backup = join(dataDir, 'backup.sqlite');
    const saveNext = (tablet: (typeof tablets)[number]) => () => {
      const comment = `Formula ${saved.length}`;
      saved.push(comment);
      return tablet.save(comment);
    };
    await underLoad(tablets.map(saveNext), () => mixtura(['backup', backup]));
    for (const _ of [1, 2, 3]) await saveNext(tablets[0])();
    const before = await readOwnFormulas(admin);

    await mixtura(['restore', backup]);
    const restored = await readOwnFormulas(admin);
    expect(restored.length).toBeGreaterThanOrEqual(tablets.length);
    expect(restored).toEqual(before.slice(0, restored.length));
    const lost = before[restored.length];
    const newcomer = await admin.call(saveFormula, keyedSave({ washComment: 'Newcomer' }));
    expect(newcomer.id).toBe(lost.id);

    await tablets[0].save('Edited', lost.uuid);
    for (const tablet of [...tablets, ...tablets]) await tablet.sync();
    const onServer = await readOwnFormulas(admin);
    expect(onServer).toContainEqual(newcomer);
    expect(onServer.map(({ uuid }) => uuid)).toEqual(
      expect.arrayContaining(before.map(({ uuid }) => uuid)),
    );
    // A tablet that holds the formula from before the edit may add it as a copy.
    const others = (comments: string[]) => comments.filter((each) => each !== lost.washComment);
    expect(others(commentsOf(onServer))).toEqual(others([...saved, 'Edited', 'Newcomer'].sort()));
    for (const tablet of tablets) {
      expect(commentsOf(await tablet.formulas())).toEqual(commentsOf(onServer));
    }
  });

  test('a restore under load fails no save, and keeps what it replaces', async () => {
    const { mixtura, admin, backup } = await backedUpServer();
    const later = await admin.call(saveFormula, keyedSave());
    const writers = [1, 2, 3, 4].map(() => () => admin.call(saveFormula, keyedSave()));
    const output = await underLoad(writers, () => mixtura(['restore', backup]));
    expect(await readOwnFormulas(admin)).not.toContainEqual(later);

    await mixtura(['restore', /replaced is in (.+)/.exec(output)?.[1] ?? '']);
    expect(await readOwnFormulas(admin)).toContainEqual(later);
  });

  test('a backup restores onto a new machine, and over a damaged database', async () => {
    const { backup, first } = await backedUpServer();
    expect(statSync(backup).mode & 0o077).toBe(0);
    for (const isDamaged of [false, true]) {
      const { mixtura, start, dataDir } = await createInstallation();
      if (isDamaged) writeFileSync(join(dataDir, 'mixtura.sqlite'), 'noise'.repeat(2000));
      await mixtura(['restore', backup]);
      expect(await readOwnFormulas(await signInAsAdmin((await start()).url))).toEqual([first]);
    }
  });

  test('a file that cannot be restored or written changes nothing', async () => {
    const { mixtura, admin, backup, dataDir } = await backedUpServer();
    await admin.call(saveFormula, keyedSave());
    const at = (name: string) => join(dataDir, name);
    const bytes = readFileSync(backup);
    writeFileSync(at('half'), bytes.subarray(0, bytes.length / 2));
    writeFileSync(at('empty'), '');
    writeFileSync(at('newer'), bytes);
    new Database(at('newer')).exec("insert into kysely_migration values ('999', '2100')").close();
    const files = readdirSync(dataDir);

    for (const [args, complaint] of [
      [['restore', at('absent')], 'does not exist'],
      [['restore', at('half')], 'is damaged'],
      [['restore', at('empty')], 'no backup of Mixtura'],
      [['restore', at('newer')], 'newer Mixtura'],
      [['backup', backup], 'exists already'],
      [['backup', at('absent/copy')], 'No backup was written'],
    ] as const) {
      await expect(mixtura([...args])).rejects.toThrow(complaint);
    }
    expect(readdirSync(dataDir)).toEqual(files);
    expect(await readOwnFormulas(admin)).toHaveLength(2);
  });
});

test.runIf(ON_POSTGRES)('with PostgreSQL, pg_dump and pg_restore do the work', async () => {
  const [old, next] = [await createInstallation(), await createInstallation()];
  const dump = join(old.dataDir, 'mixtura.dump');
  await expect(old.mixtura(['backup', dump])).rejects.toThrow('pg_dump');
  const before = await signInAsAdmin((await old.start()).url);
  const first = await before.call(saveFormula, keyedSave());

  execFileSync('pg_dump', ['--format=custom', `--file=${dump}`, old.env.DATABASE_URL]);
  const target = `--dbname=${next.env.DATABASE_URL}`;
  execFileSync('pg_restore', ['--no-owner', '--single-transaction', target, dump]);
  const after = await signInAsAdmin((await next.start()).url);
  const second = await after.call(saveFormula, keyedSave());
  expect(await readOwnFormulas(after)).toEqual([first, second]);
});
