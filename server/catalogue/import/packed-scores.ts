import type { Score } from '../entries/scores';

/**
 * Product id, indicator id and score, again and again. Millions of scores take far less memory
 * this way than as objects, and far less time to write as JSON.
 */
export type PackedScores = number[];

export function packScore(packed: PackedScores, { productId, indicatorId, score }: Score): void {
  packed.push(productId, indicatorId, score);
}

export function* unpackScores(packed: PackedScores): Generator<Score> {
  for (let at = 0; at < packed.length; at += 3) {
    const [productId = 0, indicatorId = 0, score = 0] = packed.slice(at, at + 3);
    yield { productId, indicatorId, score };
  }
}
