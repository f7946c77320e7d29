import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { decodeJwt } from 'jose';
import { expect, onTestFinished, test } from 'vitest';
import { logIn } from '@/core/contract/authorization';
import { getInsights, getOutcomes, getQuietSalons } from '@/core/contract/insights';
import { getReportedLots } from '@/core/contract/reaction-reports';
import { getRecalls } from '@/core/contract/recalls';
import { getUser } from '@/core/contract/user';
import { ROLES } from '@/core/domain/roles';
import { createHttpClient } from '../support/http-client';
import { startServerProcess } from '../support/server-process';
import { readOwnFormulas } from './support/formulas';
import { ON_POSTGRES } from './support/installation';

test.skipIf(ON_POSTGRES)(
  'the demo has every role, shows what was planted in its history, and leaves nothing',
  async () => {
    const demo = await startServerProcess({ DATABASE_URL: 'never read' }, 'scripts/demo.js');
    onTestFinished(() => demo.stop());
    const password = /Password, for all +(\S+)/.exec(demo.output())?.[1];
    const tokens = [];
    for (const username of demo.output().match(/\S+@example\.com/g) ?? []) {
      const body = { username, password };
      tokens.push((await createHttpClient(demo.url).call(logIn, { body })).token);
    }
    expect(new Set(tokens.map((token) => decodeJwt(token).authorities))).toEqual(new Set(ROLES));
    expect(await readOwnFormulas(createHttpClient(demo.url, tokens[0]))).toHaveLength(6);

    const admin = createHttpClient(demo.url, tokens.at(-1));
    expect((await admin.call(getUser)).isDemo).toBe(true);
    const { regions } = await admin.call(getInsights);
    const madeUp = regions.filter(({ name }) => name.startsWith('Made-up'));
    expect(madeUp.map(({ months }) => months.length)).toEqual([12, 12]);
    expect((await admin.call(getOutcomes)).map(({ flag }) => flag)).toContain('WORSE');
    expect(await admin.call(getQuietSalons)).toHaveLength(1);
    const [firstLot] = await admin.call(getReportedLots);
    expect(firstLot).toMatchObject({ lot: 'DEMO-666', isFlagged: true });
    expect(await admin.call(getRecalls)).toMatchObject([{ jars: firstLot.jars, state: 'OPEN' }]);

    const dataDir = dirname(/written to (.+)/.exec(demo.output())?.[1] ?? '');
    expect(existsSync(dataDir)).toBe(true);
    await demo.stop('SIGINT');
    expect(existsSync(dataDir)).toBe(false);
  },
  240_000,
);
