import { randomUUID } from 'node:crypto';
import { IDEMPOTENCY_HEADER } from '@/core/contract/formulas';

/** A formula of the starter catalogue's products, as a client sends it. */
export const formulaBody = (fields: object = {}) => ({
  skinIndicatorWithPriorityDtos: [{ skinIndicatorId: 1, priority: 'HIGH' }],
  specialMixedProducts: {
    comment: 'Stosować wieczorem',
    baseProducts: [{ productId: 1, volume: 44 }],
    activeProducts: [{ productId: 12, volume: 1.5 }],
  },
  ...fields,
});

export const newKey = () => ({ [IDEMPOTENCY_HEADER]: randomUUID() });

/** A save as the app sends it. Sending the same object again is a repeat. */
export const keyedSave = (fields: object = {}) => ({
  headers: newKey(),
  body: formulaBody({ uuid: randomUUID(), ...fields }),
});

/** Care products whose comments take 7 kB each, in letters that take two bytes in memory too. */
export const longComments = (lines: number) => ({
  readyProducts: Array.from({ length: lines }, () => ({
    productId: 1,
    comment: 'żółć skin '.repeat(500),
  })),
});
