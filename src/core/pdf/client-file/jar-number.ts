import { batchNumberOf } from '@/core/domain/jar/batch';
import { referenceOf } from '@/core/domain/reference';
import { batchType } from '@/core/records/batch';
import type { Context } from './section';

/** As on its label. Without the jar's record its day is unknown, and the reference stands alone. */
export function jarNumberIn({ records }: Context, uuid: string): string {
  const mixedOn = records?.get(batchType.type)?.find((jar) => jar.uuid === uuid)?.mixedOn;
  return typeof mixedOn === 'string' ? batchNumberOf({ uuid, mixedOn }) : referenceOf(uuid);
}
