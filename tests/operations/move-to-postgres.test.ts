import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { deleteAdmin, createAdmin } from '@/core/contract/admins';
import { getAttachment, putAttachment } from '@/core/contract/attachments';
import { getChanges } from '@/core/contract/changes';
import { saveFormula } from '@/core/contract/formulas';
import { saveRecord } from '@/core/contract/records';
import { keyedSave } from '../support/formulas';
import { createHttpClient } from '../support/http-client';
import { BARE_JPEG } from '../support/photos';
import { createInstallation, ON_POSTGRES, signInAsAdmin } from './support/installation';
import { readPostgresTables, readSqliteTables } from './support/tables';

test.runIf(ON_POSTGRES)('an installation moves whole, and its devices notice nothing', async () => {
  const [old, next] = [await createInstallation(''), await createInstallation()];
  const move = () => old.mixtura(['move-to-postgres'], { DATABASE_URL: next.env.DATABASE_URL });
  await expect(move()).rejects.toThrow('DATA_DIR holds no database');

  const server = await old.start();
  const before = await signInAsAdmin(server.url);
  const request = keyedSave();
  const formula = await before.call(saveFormula, request);
  const query = { uuid: randomUUID() };
  const photo = { clientUuid: randomUUID(), takenOn: '2026-03-02', liftedRefusalUuids: [] };
  await before.call(saveRecord, { query: { type: 'photo' }, body: { ...photo, ...query } });
  await before.call(putAttachment, { query, body: BARE_JPEG });
  const { cursor } = await before.call(getChanges);
  const locale = { language: 'en', country: 'GB' };
  const body = { email: 'ola@example.com', preferredLocale: locale, fallbackLocale: locale };
  const deleted = await before.call(createAdmin, { body });
  await before.call(deleteAdmin, { query: { id: deleted.id } });
  await expect(move()).rejects.toThrow('Stop the server first');

  await server.stop();
  await move();
  expect(await readPostgresTables(next.env.DATABASE_URL)).toEqual(readSqliteTables(old.dataDir));
  await expect(move()).rejects.toThrow('holds an installation already');

  const after = createHttpClient((await next.start()).url, before.token);
  expect(Buffer.from((await after.send(getAttachment, { query })).bytes)).toEqual(BARE_JPEG);
  expect(await after.call(saveFormula, request)).toEqual(formula);
  expect((await after.call(getChanges, { query: { since: cursor } })).changes).toEqual([]);
  expect((await after.call(saveFormula, keyedSave())).id).toBe(formula.id + 1);
  expect((await after.call(createAdmin, { body })).id).toBe(deleted.id + 1);
});
