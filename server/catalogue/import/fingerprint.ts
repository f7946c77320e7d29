import { createHash } from 'node:crypto';
import type { NamedRecord } from '../entries/entries';
import { isEdited, type Plan, type Planned } from './plan';

const withoutVersion = (key: string, value: unknown): unknown =>
  key === 'version' ? undefined : value;

/** Two plans with one fingerprint change the same things, from the same values to the same. */
export function fingerprintOf({ products, indicators, terms, scores, offers }: Plan): string {
  const hash = createHash('sha256');
  for (const entries of [products, indicators, terms.caution, terms.substance]) {
    const all: Planned<NamedRecord>[] = [...entries.values()];
    for (const { stored, record } of all.filter((each) => !each.stored || isEdited(each))) {
      hash.update(JSON.stringify([stored, record], withoutVersion));
    }
    hash.update('|');
  }
  const numbers = new Int32Array(scores.length * 4);
  scores.forEach(({ productId, indicatorId, from, to }, index) =>
    numbers.set([productId, indicatorId, from, to], index * 4),
  );
  return hash.update(JSON.stringify(offers)).update(numbers).digest('base64url');
}
