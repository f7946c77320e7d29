import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { decodeJwt } from 'jose';
import { expect, onTestFinished, test } from 'vitest';
import { logIn } from '@/core/contract/authorization';
import { ROLES } from '@/core/domain/roles';
import { createHttpClient } from '../support/http-client';
import { startServerProcess } from '../support/server-process';
import { readOwnFormulas } from './support/formulas';
import { ON_POSTGRES } from './support/installation';

test.skipIf(ON_POSTGRES)(
  'the demo has every role and some formulas, and leaves nothing',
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
    expect(await readOwnFormulas(createHttpClient(demo.url, tokens[0]))).toHaveLength(4);

    const dataDir = dirname(/written to (.+)/.exec(demo.output())?.[1] ?? '');
    expect(existsSync(dataDir)).toBe(true);
    await demo.stop('SIGINT');
    expect(existsSync(dataDir)).toBe(false);
  },
);
