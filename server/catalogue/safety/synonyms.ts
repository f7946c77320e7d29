import {
  deleteSynonyms,
  getSynonyms,
  saveSynonyms,
  type PostedSynonyms,
  type SynonymGroup,
} from '@/core/contract/synonyms';
import { nameKey } from '@/core/domain/catalogue/ingredient-names';
import { MAX_SAFETY_ENTRIES } from '@/core/domain/catalogue/safety-data';
import type { Db, Tx } from '@server/platform/db/tables';
import { bumpCatalogueVersion } from '@server/platform/db/versions';
import { refuse } from '@server/platform/http/api-error';
import { route } from '@server/platform/http/route';
import { storedFor } from '../entries/wire';

export async function readSynonyms(db: Db): Promise<SynonymGroup[]> {
  const rows = await db.selectFrom('synonyms').selectAll().orderBy('id').execute();
  return rows.map((row) => ({ ...row, names: JSON.parse(row.names) as string[] }));
}

async function storeGroup(tx: Tx, posted: PostedSynonyms): Promise<SynonymGroup> {
  const groups = await readSynonyms(tx);
  const stored = await storedFor(posted, async (id) => groups.filter((group) => group.id === id));
  const others = groups.filter((group) => group !== stored);
  if (others.length >= MAX_SAFETY_ENTRIES)
    refuse('INVALID', 'ERROR_TOO_MANY', { param: String(MAX_SAFETY_ENTRIES) });
  const taken = new Set(others.flatMap(({ names }) => names.map(nameKey)));
  const twin = posted.names.find((name) => taken.has(nameKey(name)));
  if (twin) refuse('DUPLICATE', 'ERROR_SYNONYM_TAKEN', { field: 'names', param: twin });

  const columns = { names: JSON.stringify(posted.names), version: stored ? stored.version + 1 : 0 };
  const write = stored
    ? tx.updateTable('synonyms').set(columns).where('id', '=', stored.id).returning('id')
    : tx.insertInto('synonyms').values(columns).returning('id');
  const { id } = await write.executeTakeFirstOrThrow();
  return { id, version: columns.version, names: posted.names };
}

const message = ({ names }: SynonymGroup): string => names.join(' = ');

export const synonymRoutes = [
  route(getSynonyms, ({ services }) => readSynonyms(services.db)),

  route(saveSynonyms, ({ services, caller, body }) =>
    services.write<SynonymGroup>(
      { username: caller.email, type: 'SAVE_SYNONYMS', message },
      async (tx) => {
        await bumpCatalogueVersion(tx, services.now());
        return storeGroup(tx, body);
      },
    ),
  ),

  route(deleteSynonyms, async ({ services, caller, query }) => {
    const audit = { username: caller.email, type: 'DELETE_SYNONYMS', message } as const;
    await services.write<SynonymGroup>(audit, async (tx) => {
      const group =
        (await readSynonyms(tx)).find(({ id }) => id === query.id) ?? refuse('NOT_FOUND');
      await tx.deleteFrom('synonyms').where('id', '=', group.id).execute();
      await bumpCatalogueVersion(tx, services.now());
      return group;
    });
    return true as const;
  }),
];
