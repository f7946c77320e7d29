import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { LRUCache } from 'lru-cache';
import { monthsBefore } from '@/core/domain/insights/counted-jar';
import type { Effect } from '@/core/domain/insights/outcomes';
import type { Db } from '@server/platform/db/tables';
import { paced } from '@server/platform/pace';
import type { Services } from '@server/platform/services';
import type { Task } from '@server/platform/work/thread';
import { effectsTask, regionTask, type Packed, type RegionFigures } from './figures-task';
import { readCountedJars } from './read-salon';

// Nothing is stored. Any write to a salon has it read again, so an erasure or a withdrawal counts
// from the next request on. What the memory holds of the state before is dropped within the hour.
const FOR_AN_HOUR = { ttl: 60 * 60 * 1000, ttlAutopurge: true };

const packedSalons = new LRUCache<string, { version: string; jars: Packed }>({
  ...FOR_AN_HOUR,
  maxSize: 64_000_000,
  sizeCalculation: ({ jars }) => jars.length,
});

interface Asking {
  services: Services;
  accountId: number;
}

/** Runs a task again only if its input has changed, which a jar of the running month does not do. */
function keepingLatest<Output>(task: Task<Packed[], Output>) {
  const latest = new LRUCache<number, { digest: string; output: Output }>(FOR_AN_HOUR);
  return async ({ services, accountId }: Asking, input: Packed[], slot = 0): Promise<Output> => {
    const digest = input
      .reduce((hash, list) => hash.update(list), createHash('sha256'))
      .digest('hex');
    const kept = latest.get(slot);
    if (kept?.digest === digest) return kept.output;
    const output = await services.shares.offThread(accountId, task, () => input);
    latest.set(slot, { digest, output });
    return output;
  };
}

const figuresOfRegion = keepingLatest(regionTask);
const effectsOf = keepingLatest(effectsTask);

/** A salon counts in one region, that of its oldest consultant, so no jar stands in two. */
function readSharingSalons(db: Db) {
  return db
    .selectFrom('sharingSalons')
    .innerJoin('salons', 'salons.id', 'sharingSalons.salonId')
    .leftJoin('salonChanges as latest', (join) =>
      join.onRef('latest.salonId', '=', 'salons.id').onRef('latest.seq', '=', 'salons.changeSeq'),
    )
    .select(['salons.id', 'salons.uid', 'salons.changeSeq', 'latest.stamp'])
    .select((eb) =>
      eb
        .selectFrom('accounts')
        .select('regionId')
        .whereRef('accounts.salonId', '=', 'salons.id')
        .where('regionId', 'is not', null)
        .orderBy('accounts.id')
        .limit(1)
        .as('regionId'),
    )
    .orderBy('salons.id')
    .execute();
}

async function readJarsByRegion(db: Db, months: string[]): Promise<Map<number, Packed[]>> {
  const regions = new Map<number, Packed[]>();
  for await (const { id, uid, changeSeq, stamp, regionId } of paced(await readSharingSalons(db))) {
    if (regionId === null) continue;
    const version = `${months[0]} ${changeSeq} ${stamp}`;
    let packed = packedSalons.get(uid);
    if (packed?.version !== version) {
      const json = JSON.stringify(await readCountedJars(db, id, months));
      // A copy, since the library's buffer may be a small part of a large one.
      packed = { version, jars: new Uint8Array(await promisify(gzip)(json)) };
      packedSalons.set(uid, packed);
    }
    regions.set(regionId, [...(regions.get(regionId) ?? []), packed.jars]);
  }
  return regions;
}

interface Figures {
  months: string[];
  /** Those with a salon that takes part. */
  regions: Map<number, RegionFigures & { sharingSalons: number }>;
}

/** The whole brand's figures. Every caller is shown a part of these same ones. */
export async function readFigures(asking: Asking): Promise<Figures> {
  const { db, now } = asking.services;
  const months = monthsBefore(now());
  const regions: Figures['regions'] = new Map();
  for (const [id, salons] of await readJarsByRegion(db, months)) {
    regions.set(id, {
      ...(await figuresOfRegion(asking, salons, id)),
      sharingSalons: salons.length,
    });
  }
  return { months, regions };
}

export async function readEffects(asking: Asking): Promise<Effect[]> {
  const { regions } = await readFigures(asking);
  return effectsOf(
    asking,
    [...regions.values()].map(({ followUps }) => followUps),
  );
}
