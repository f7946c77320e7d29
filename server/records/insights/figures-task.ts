import { gunzipSync, gzipSync } from 'node:zlib';
import type { CountedJar } from '@/core/domain/insights/counted-jar';
import { estimateEffects, type Effect } from '@/core/domain/insights/outcomes';
import { summarise, type FollowUp, type Usage } from '@/core/domain/insights/usage';
import type { Task } from '@server/platform/work/thread';

/** A list as gzipped JSON, which is cheap to keep and to hand to the thread. */
export type Packed = Uint8Array;

export interface RegionFigures {
  usage: Usage;
  followUps: Packed;
}

const unpackAll = <Item>(lists: Packed[]): Item[] =>
  lists.flatMap((list) => JSON.parse(gunzipSync(list).toString()) as Item[]);

/** It takes the counted jars of each of a region's salons. */
export const regionTask: Task<Packed[], RegionFigures> = {
  name: 'region figures',
  run(salons) {
    const { usage, followUps } = summarise(unpackAll<CountedJar>(salons));
    return Promise.resolve({ usage, followUps: gzipSync(JSON.stringify(followUps)) });
  },
};

/** It takes the follow-ups of each region. */
export const effectsTask: Task<Packed[], Effect[]> = {
  name: 'effects',
  run: (regions) => Promise.resolve(estimateEffects(unpackAll<FollowUp>(regions))),
};
