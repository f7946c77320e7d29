import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { LRUCache } from 'lru-cache';
import { monthsBefore } from '@/core/domain/insights/counted-jar';
import type { Db } from '@server/platform/db/tables';
import { paced } from '@server/platform/pace';
import type { Services } from '@server/platform/services';
import { figuresTask, type Figures, type PackedRegions } from './figures-task';
import { readCountedJars } from './read-salon';

// Nothing is stored. Any write to a salon has it read again, so an erasure or a withdrawal counts
// from the next request on. What the memory holds of the state before is dropped within the hour.
const FOR_AN_HOUR = { ttl: 60 * 60 * 1000, ttlAutopurge: true };

const packedSalons = new LRUCache<string, { version: string; jars: Uint8Array }>({
  ...FOR_AN_HOUR,
  maxSize: 64_000_000,
  sizeCalculation: ({ jars }) => jars.length,
});
/** By a hash of all that went in, which a jar of the running month leaves as it is. */
const latestFigures = new LRUCache<string, Figures>({ ...FOR_AN_HOUR, max: 1 });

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

/** The whole brand's figures. Every caller is shown a part of these same ones. */
export async function readFigures(
  { db, now, shares }: Services,
  accountId: number,
): Promise<Figures & { months: string[]; salonsIn: (regionId: number) => number }> {
  const months = monthsBefore(now());
  const regions: PackedRegions = new Map();
  const hash = createHash('sha256');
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
    hash.update(`${regionId} `).update(packed.jars);
  }

  const key = hash.digest('hex');
  const figures =
    latestFigures.get(key) ?? (await shares.offThread(accountId, figuresTask, () => regions));
  latestFigures.set(key, figures);
  return { ...figures, months, salonsIn: (regionId) => regions.get(regionId)?.length ?? 0 };
}
