import {
  getAvailable,
  getDisallowed,
  saveAvailable,
  saveDisallowed,
  type Offer,
  type OfferRegion,
  type OfferSave,
} from '@/core/contract/offer';
import { FINAL_FALLBACK } from '@/core/domain/locale';
import { readManagedRegions } from '@server/identity/regions/reach';
import type { Caller } from '@server/platform/access/caller';
import type { Db } from '@server/platform/db/tables';
import { bumpCatalogueVersion } from '@server/platform/db/versions';
import { refuse } from '@server/platform/http/api-error';
import { route } from '@server/platform/http/route';
import type { Services } from '@server/platform/services';
import { readEntryIds, requireEntries } from '../entries/entries';
import { summariseProducts } from '../entries/summaries';
import { changeListed, readListed, type ListChange, type OfferTable } from './offer';

const AUDIT_TYPES = {
  offers: 'SAVE_AVAILABLE_PRODUCTS',
  bans: 'SAVE_DISALLOWED_PRODUCTS',
} as const;
const MAX_AUDITED_NAMES = 20;

interface Context {
  services: Services;
  caller: Caller;
}

function readOffer(table: OfferTable, { services, caller }: Context): Promise<Offer> {
  return services.snapshot(async (db) => {
    const regions = (await readManagedRegions(db, caller)).map(({ id, name }) => ({ id, name }));
    const regionProductMap: Offer['regionProductMap'] = {};
    for (const { id } of regions) regionProductMap[id] = await readListed(db, table, id);
    return { productsId: await readEntryIds(db, 'product'), regionProductMap, regions };
  });
}

function changeOf(save: OfferSave, stored: readonly number[]): ListChange {
  const listed = new Set(stored);
  const seen = new Set(save.previousProductIds ?? stored);
  const wanted = new Set(save.productIds);
  return {
    regionId: save.regionId,
    add: [...wanted].filter((id) => !seen.has(id) && !listed.has(id)),
    remove: [...seen].filter((id) => !wanted.has(id) && listed.has(id)),
  };
}

/** Such as `Europe: + Squalane, − Retinol`. */
async function describeChange(
  db: Db,
  { name, add, remove }: ListChange & OfferRegion,
): Promise<string> {
  const products = await summariseProducts(db, {
    locale: FINAL_FALLBACK,
    fallback: FINAL_FALLBACK,
  });
  const names = new Map(products.map((product) => [product.id, product.name]));
  const listed = (sign: string, ids: readonly number[]): string[] => [
    ...ids.slice(0, MAX_AUDITED_NAMES).map((id) => `${sign} ${names.get(id)}`),
    ...(ids.length > MAX_AUDITED_NAMES ? [`${sign} … (${ids.length})`] : []),
  ];
  return `${name}: ${[...listed('+', add), ...listed('−', remove)].join(', ') || '±0'}`;
}

async function saveOffer(
  table: OfferTable,
  context: Context & { body: OfferSave },
): Promise<Offer> {
  const { services, caller, body } = context;
  const audit = { username: caller.email, type: AUDIT_TYPES[table], message: String };
  await services.write<string>(audit, async (tx) => {
    const region =
      (await readManagedRegions(tx, caller)).find(({ id }) => id === body.regionId) ??
      refuse(caller.role === 'ADMIN' ? 'NOT_FOUND' : 'FORBIDDEN');
    const change = changeOf(body, await readListed(tx, table, region.id));
    await requireEntries(tx, 'product', change.add);
    await changeListed(tx, table, change);
    await bumpCatalogueVersion(tx, services.now());
    return describeChange(tx, { ...region, ...change });
  });
  return readOffer(table, context);
}

export const offerRoutes = [
  route(getAvailable, (context) => readOffer('offers', context)),
  route(saveAvailable, (context) => saveOffer('offers', context)),
  route(getDisallowed, (context) => readOffer('bans', context)),
  route(saveDisallowed, (context) => saveOffer('bans', context)),
];
