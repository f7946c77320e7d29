import type { TermTable } from '@/core/contract/public-texts';
import {
  deleteCaution,
  deleteSubstance,
  getSafetyTerms,
  saveCaution,
  saveSubstance,
  type AdminTerm,
  type PostedTerm,
} from '@/core/contract/safety';
import { FINAL_FALLBACK } from '@/core/domain/locale';
import type { Caller } from '@server/platform/access/caller';
import { bumpCatalogueVersion, bumpTextsVersion } from '@server/platform/db/versions';
import type { ReadHeader } from '@server/platform/http/payload';
import { route } from '@server/platform/http/route';
import type { Services } from '@server/platform/services';
import { createOrCorrect } from '../entries/create-or-correct';
import { presentTerms, retireTerm, storeTerm } from './term-list';

const AUDIT_TYPES = {
  caution: { save: 'SAVE_CAUTION', remove: 'DELETE_CAUTION' },
  substance: { save: 'SAVE_SUBSTANCE', remove: 'DELETE_SUBSTANCE' },
} as const;

interface Context {
  services: Services;
  caller: Caller;
}

function message({ id, names, limitPercent }: AdminTerm): string {
  const name = `#${id} ${names[FINAL_FALLBACK] ?? ''}`;
  return limitPercent === undefined ? name : `${name}: ${limitPercent}%`;
}

function save(
  table: TermTable,
  context: Context & { body: PostedTerm; header: ReadHeader },
): Promise<AdminTerm> {
  const { services, caller, header, body } = context;
  const audit = { username: caller.email, type: AUDIT_TYPES[table].save, message };
  return services.write<AdminTerm>(audit, async (tx) => {
    const term = await createOrCorrect(tx, { table, header, body }, (posted) =>
      storeTerm(tx, table, posted),
    );
    await bumpCatalogueVersion(tx, services.now());
    await bumpTextsVersion(tx, services.now());
    return term;
  });
}

async function remove(
  table: TermTable,
  { services, caller, query }: Context & { query: { id: number } },
): Promise<true> {
  const audit = { username: caller.email, type: AUDIT_TYPES[table].remove, message };
  await services.write<AdminTerm>(audit, async (tx) => {
    const term = await retireTerm(tx, { table, id: query.id }, caller);
    await bumpCatalogueVersion(tx, services.now());
    return term;
  });
  return true;
}

export const safetyRoutes = [
  route(getSafetyTerms, ({ services }) =>
    services.snapshot(async (db) => ({
      caution: await presentTerms(db, 'caution'),
      substance: await presentTerms(db, 'substance'),
    })),
  ),
  route(saveCaution, (context) => save('caution', context)),
  route(deleteCaution, (context) => remove('caution', context)),
  route(saveSubstance, (context) => save('substance', context)),
  route(deleteSubstance, (context) => remove('substance', context)),
];
