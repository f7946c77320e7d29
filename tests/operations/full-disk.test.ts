import { spawnSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { expect, test } from 'vitest';
import { importScoreTable } from '@/core/contract/catalogue-files';
import { saveFormula } from '@/core/contract/formulas';
import { getHealth, getStatus } from '@/core/contract/system';
import { keyedSave, longComments } from '../support/formulas';
import { largeScoreTable, toCsv } from '../support/score-files';
import { readOwnFormulas } from './support/formulas';
import { createInstallation, ON_POSTGRES, signInAsAdmin } from './support/installation';

const DISK_MEGABYTES = 32;
const MAX_SAVES = 100;

/** Gives the command a small disk that only it sees. It needs Linux's user namespaces, and no root. */
const onSmallDisk = (folder: string) => [
  ...'unshare --map-root-user --mount sh -c'.split(' '),
  `mount -t tmpfs -o size=${DISK_MEGABYTES}m small "$0" && exec "$@"`,
  folder,
];
const [program, ...options] = onSmallDisk(tmpdir());
const canMount = spawnSync(program, [...options, 'true']).status === 0;

test.runIf(canMount && !ON_POSTGRES)(
  'a full disk gives 503, is named, loses nothing, and passes when there is room',
  async () => {
    const { start, dataDir } = await createInstallation();
    const server = await start({}, onSmallDisk(dataDir));
    const admin = await signInAsAdmin(server.url);
    const saved = [await admin.call(saveFormula, keyedSave())];

    const filler = `/proc/${server.pid}/root${dataDir}/filler`;
    expect(() => writeFileSync(filler, Buffer.alloc(DISK_MEGABYTES * 2 ** 20))).toThrow('ENOSPC');
    // SQLite's log may still have room for a few.
    let refused;
    while (!refused && saved.length < MAX_SAVES) {
      const save = keyedSave(longComments(100));
      const { status, body } = await admin.send(saveFormula, save);
      if (status === 200) saved.push(body);
      else refused = { save, status };
    }
    expect(refused?.status).toBe(503);
    const table = { query: { create: true }, body: toCsv(largeScoreTable(200, 100)) };
    expect((await admin.send(importScoreTable, table)).status).toBe(503);
    await expect
      .poll(() => server.output().match(/SQLITE_FULL","cause":"The disk is full/g)?.length, {
        timeout: 60_000,
      })
      .toBeGreaterThanOrEqual(2);
    expect((await admin.send(getHealth)).status).toBe(503);
    expect((await admin.call(getStatus)).database.health).toBe('diskFull');

    rmSync(filler);
    expect(await admin.call(getHealth)).toEqual({ status: 'ok' });
    saved.push(await admin.call(saveFormula, refused.save));
    expect(await readOwnFormulas(admin)).toEqual(saved);
  },
);
