import { gunzipSync } from 'node:zlib';
import type { CountedJar } from '@/core/domain/insights/counted-jar';
import { estimateEffects, type Effect } from '@/core/domain/insights/outcomes';
import { summarise, type Usage } from '@/core/domain/insights/usage';
import type { Task } from '@server/platform/work/thread';

/** By region, each salon's counted jars as gzipped JSON. */
export type PackedRegions = Map<number, Uint8Array[]>;

export interface Figures {
  usageByRegion: Map<number, Usage>;
  effects: Effect[];
}

const unpack = (salon: Uint8Array): CountedJar[] =>
  JSON.parse(gunzipSync(salon).toString()) as CountedJar[];

export const figuresTask: Task<PackedRegions, Figures> = {
  name: 'figures',
  run(packed) {
    const regions = [...packed].map(([id, salons]) => ({
      id,
      ...summarise(salons.flatMap(unpack)),
    }));
    return Promise.resolve({
      usageByRegion: new Map(regions.map(({ id, usage }) => [id, usage])),
      effects: estimateEffects(regions.flatMap(({ followUps }) => followUps)),
    });
  },
};
