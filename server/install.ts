import { SHIPPED_LOCALES } from '@/core/domain/locale';
import { correctStarterProducts } from './catalogue/starter/correct';
import { seedStarterCatalogue } from './catalogue/starter/seed';
import { refreshSearchKeys } from './identity/people/search-keys';
import { randomSecret } from './platform/access/secrets';
import type { Tx } from './platform/db/tables';
import type { Core } from './platform/services';
import { installShippedTexts } from './texts/install-shipped';

async function fillNewDatabase(tx: Tx, { settings, now }: Core): Promise<void> {
  const version = now().getTime();
  await tx
    .insertInto('serverState')
    .values({ signingKey: randomSecret(), catalogueVersion: version, textsVersion: version })
    .execute();
  await tx
    .insertInto('languages')
    .values(SHIPPED_LOCALES.map((locale) => ({ locale })))
    .execute();
  if (settings.sampleCatalogue) await seedStarterCatalogue(tx);
}

/** Installs the data that ships with this release. It runs at every start. */
export function install(core: Core): Promise<void> {
  return core.write(null, async (tx) => {
    const state = await tx.selectFrom('serverState').select('textsVersion').executeTakeFirst();
    if (!state) await fillNewDatabase(tx, core);
    else await correctStarterProducts(tx, core.now());
    await installShippedTexts(tx, core.now());
    await refreshSearchKeys(tx);
  });
}
