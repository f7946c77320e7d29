import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { readProducts } from '@server/catalogue/entries/products';
import { readVersions } from '@server/platform/db/versions';
import { createTestDatabase } from '../support/database';
import { startTestServer } from '../support/server';
import { starterId } from '../support/starter-catalogue';
import { readRelease } from './release-files';

async function productsIn(database) {
  const server = await startTestServer({ database });
  const [products, versions] = [await readProducts(server.db), await readVersions(server.db)];
  await server.close();
  return { products, versions };
}

const dataOf = ({ safety, usage, precautions }) => ({ safety, usage, precautions });

test.for(['0.1.0', '0.2.0'])(
  'an installation of %s gets the corrected starter data, once, where nobody has edited it',
  async (release, { onTestFinished }) => {
    const [database, fresh] = [await createTestDatabase(''), await createTestDatabase('')];
    onTestFinished(() => Promise.all([database.drop(), fresh.drop()]));
    const file = join(database.dataDir, 'mixtura.sqlite');
    writeFileSync(file, readRelease(release).server);
    // What a save in that release's editor does to a starter product.
    const stored = new Sqlite(file);
    stored.exec("update products set starter_slug = null where starter_slug = 'kojic-acid'");
    stored.close();

    const upgraded = await productsIn(database);
    const shipped = new Map((await productsIn(fresh)).products.map((item) => [item.id, item]));
    const unedited = upgraded.products.filter(({ origin }) => origin === 'STARTER');
    expect(unedited.length).toBeGreaterThan(60);
    expect(unedited.map(dataOf)).toEqual(unedited.map(({ id }) => dataOf(shipped.get(id))));

    const named = (slug) => upgraded.products.find(({ id }) => id === starterId.product(slug));
    expect(named('tea-tree-oil').safety.maxSharePercent).toBe(1);
    expect(named('salicylic-acid').precautions.de_DE).toContain('Nur für das Gesicht.');
    expect(named('kojic-acid').precautions.en_GB).not.toContain('For the face only.');
    expect(named('kojic-acid').usage.composition[2]).toEqual({ inci: 'Kojic Acid', percent: null });
    expect(await productsIn(database)).toEqual(upgraded);
  },
);
