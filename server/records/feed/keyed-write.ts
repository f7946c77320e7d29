import { createHash } from 'node:crypto';
import type { Audit } from '@server/platform/db/write';
import { refuse } from '@server/platform/http/api-error';
import { underLock, type Call, type SalonWrite } from './salon-write';

interface Request<Receipt> {
  audit:
    (Pick<Audit<Receipt>, 'type' | 'attempt'> & { describe: (receipt: Receipt) => string }) | null;
  /** The request as it arrived. A release that parses it differently still knows a repeat. */
  content: Uint8Array | string;
  /** Resolves with what a repeat gets as its answer. That is stored, so it must hold no content. */
  change: (write: SalonWrite) => Promise<Receipt>;
}

interface Outcome<Receipt> {
  receipt: Receipt;
  isRepeat: boolean;
}

async function changeOnce<Receipt>(
  write: SalonWrite,
  key: string,
  { audit, content, change }: Request<Receipt>,
): Promise<Outcome<Receipt>> {
  const { tx, caller, now } = write;
  const requestHash = createHash('sha256')
    .update(audit?.type ?? '')
    .update(content)
    .digest('base64url');
  const first = await tx
    .selectFrom('idempotencyKeys')
    .select(['requestHash', 'receipt'])
    .where('accountId', '=', caller.id)
    .where('key', '=', key)
    .executeTakeFirst();
  if (first) {
    if (first.requestHash !== requestHash) refuse('KEY_REUSED');
    return { receipt: JSON.parse(first.receipt) as Receipt, isRepeat: true };
  }

  const receipt = await change(write);
  const row = { accountId: caller.id, key, requestHash, receipt: JSON.stringify(receipt) };
  await tx
    .insertInto('idempotencyKeys')
    .values({ ...row, createdAt: now })
    .execute();
  return { receipt, isRepeat: false };
}

/** Changes the caller's salon, and only once however often the same key is sent. */
export async function writeWithIdempotencyKey<Receipt>(
  call: Call,
  request: Request<Receipt>,
): Promise<Receipt> {
  const event = request.audit;
  const audit: Audit<Outcome<Receipt>> | null = event && {
    type: event.type,
    attempt: event.attempt,
    username: call.caller.email,
    message: ({ receipt }) => event.describe(receipt),
    unless: ({ isRepeat }) => isRepeat,
  };
  const { receipt } = await underLock(call, audit, async (write, requireSameSalon) => {
    // A repeat is answered even if the caller has left since: it did reach the salon.
    const change = (): Promise<Receipt> => requireSameSalon().then(() => request.change(write));
    if (write.key !== undefined) return changeOnce(write, write.key, { ...request, change });
    return { receipt: await change(), isRepeat: false };
  });
  return receipt;
}
