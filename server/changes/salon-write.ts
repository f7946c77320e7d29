import { createHash } from 'node:crypto';
import * as v from 'valibot';
import type { RecordType } from '@/contract/changes';
import { IDEMPOTENCY_HEADER, MAX_IDEMPOTENCY_KEY_LENGTH } from '@/contract/formulas';
import { text } from '@/domain/values';
import type { Caller } from '../auth/caller';
import type { Tx } from '../db/tables';
import type { Audit } from '../db/write';
import { refuse } from '../http/api-error';
import { parseInput } from '../http/input';
import type { ReadHeader } from '../http/payload';
import type { Services } from '../services';

/** One write to a salon's records, which holds the salon's lock. */
export interface SalonWrite {
  tx: Tx;
  caller: Caller;
  now: string;
  /** Its place in the salon's feed. A write that changes nothing leaves a harmless gap. */
  seq: number;
  /** Whether it came with an idempotency key. */
  isKeyed: boolean;
}

interface Request<Receipt> {
  audit: Pick<Audit<Receipt>, 'type' | 'attempt'> & { describe: (receipt: Receipt) => string };
  /** The request as it arrived. A release that parses it differently still knows a repeat. */
  content: Uint8Array | string;
  /** Resolves with what a repeat gets as its answer. That is stored, so it must hold no content. */
  change: (write: SalonWrite) => Promise<Receipt>;
}

interface Outcome<Receipt> {
  receipt: Receipt;
  isRepeat: boolean;
}

const KeySchema = v.object({ [IDEMPOTENCY_HEADER]: v.optional(text(MAX_IDEMPOTENCY_KEY_LENGTH)) });

function idempotencyKeyOf(header: ReadHeader): string | undefined {
  const given = { [IDEMPOTENCY_HEADER]: header(IDEMPOTENCY_HEADER) || undefined };
  return parseInput(KeySchema, given)[IDEMPOTENCY_HEADER];
}

/** The row stays locked until the commit, so the numbers are in commit order, as no sequence is. */
async function takeNextSeq(tx: Tx, { salonId }: Caller): Promise<number> {
  const salon = await tx
    .updateTable('salons')
    .set((eb) => ({ changeSeq: eb('changeSeq', '+', 1) }))
    .where('id', '=', salonId)
    .returning('changeSeq')
    .executeTakeFirst();
  return salon?.changeSeq ?? refuse('UNAUTHENTICATED');
}

async function changeOnce<Receipt>(
  write: SalonWrite,
  key: string,
  { audit, content, change }: Request<Receipt>,
): Promise<Outcome<Receipt>> {
  const { tx, caller, now } = write;
  const requestHash = createHash('sha256').update(audit.type).update(content).digest('base64url');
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
export async function writeToSalon<Receipt>(
  { services, caller, header }: { services: Services; caller: Caller; header: ReadHeader },
  request: Request<Receipt>,
): Promise<Receipt> {
  const key = idempotencyKeyOf(header);
  const { describe, ...types } = request.audit;
  const audit: Audit<Outcome<Receipt>> = {
    ...types,
    username: caller.email,
    message: ({ receipt }) => describe(receipt),
    unless: ({ isRepeat }) => isRepeat,
  };
  const { receipt } = await services.writeConcurrently(audit, async (tx) => {
    const seq = await takeNextSeq(tx, caller);
    const write = {
      tx,
      caller,
      seq,
      now: services.now().toISOString(),
      isKeyed: key !== undefined,
    };
    if (key !== undefined) return changeOnce(write, key, request);
    return { receipt: await request.change(write), isRepeat: false };
  });
  return receipt;
}

/** Puts a changed record in the feed. The record itself must store `seq` as its `changeSeq`. */
export async function announceChange(
  { tx, caller, seq }: SalonWrite,
  record: { type: RecordType; uuid: string; stamp: string },
): Promise<void> {
  await tx
    .insertInto('salonChanges')
    .values({ ...record, salonId: caller.salonId, seq })
    .execute();
}
