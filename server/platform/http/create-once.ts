import { createHash } from 'node:crypto';
import { IDEMPOTENCY_HEADER } from '@/core/contract/formulas';
import type { Caller } from '../access/caller';
import type { Tx } from '../db/tables';
import type { Audit } from '../db/write';
import type { Services } from '../services';
import type { ReadHeader } from './payload';

export interface KeyedCall {
  services: Services;
  caller: Caller;
  header: ReadHeader;
  rawBody: Uint8Array;
}

/**
 * Runs a create, unless the same request has come under the same idempotency key: then its reply was
 * lost, and the first receipt is the answer. A receipt is stored, so it holds nothing about a person.
 */
export async function createOnce<Receipt>(
  { services, caller, header, rawBody }: KeyedCall,
  audit: Audit<Receipt>,
  create: (tx: Tx) => Promise<Receipt>,
): Promise<Receipt> {
  const sent = header(IDEMPOTENCY_HEADER);
  if (!sent) return services.write(audit, create);
  // A form that was corrected before it was sent again is a new request.
  const key = createHash('sha256')
    .update(`${audit.type} ${sent} `)
    .update(rawBody)
    .digest('base64url');
  const name = { accountId: caller.id, key };
  let isRepeat = false;
  const unless = (receipt: Receipt): boolean => isRepeat || Boolean(audit.unless?.(receipt));
  return services.write({ ...audit, unless }, async (tx) => {
    const first = await tx
      .selectFrom('idempotencyKeys')
      .select('receipt')
      .where((eb) => eb.and(name))
      .executeTakeFirst();
    isRepeat = first !== undefined;
    if (first) return JSON.parse(first.receipt) as Receipt;
    const receipt = await create(tx);
    const createdAt = services.now().toISOString();
    await tx
      .insertInto('idempotencyKeys')
      .values({ ...name, requestHash: key, receipt: JSON.stringify(receipt), createdAt })
      .execute();
    return receipt;
  });
}
