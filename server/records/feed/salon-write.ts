import * as v from 'valibot';
import { SALON_HEADER } from '@/core/contract/changes';
import {
  IDEMPOTENCY_HEADER,
  MAX_IDEMPOTENCY_KEY_LENGTH,
  SAVE_ID_HEADER,
} from '@/core/contract/formulas';
import { text, UuidSchema } from '@/core/domain/values';
import { exitFrom, readSalonOf } from '@server/identity/salons/membership';
import type { Caller } from '@server/platform/access/caller';
import type { Tx } from '@server/platform/db/tables';
import type { Audit } from '@server/platform/db/write';
import { refuse } from '@server/platform/http/api-error';
import { parseInput } from '@server/platform/http/input';
import type { ReadHeader } from '@server/platform/http/payload';
import type { Services } from '@server/platform/services';

/** One write to a salon's records, which holds the salon's lock. */
export interface SalonWrite {
  tx: Tx;
  caller: Caller;
  now: string;
  /** Its place in the salon's feed. A write that changes nothing leaves a harmless gap. */
  seq: number;
  /** The idempotency key, if it came with one. */
  key: string | undefined;
  saveId: string | undefined;
}

export interface Call {
  services: Services;
  caller: Caller;
  header: ReadHeader;
}

const HeadersSchema = v.object({
  [IDEMPOTENCY_HEADER]: v.optional(text(MAX_IDEMPOTENCY_KEY_LENGTH)),
  [SALON_HEADER]: v.optional(UuidSchema),
  [SAVE_ID_HEADER]: v.optional(UuidSchema),
});

function readHeaders(header: ReadHeader): { key?: string; madeFor?: string; saveId?: string } {
  const given = parseInput(HeadersSchema, {
    [IDEMPOTENCY_HEADER]: header(IDEMPOTENCY_HEADER) || undefined,
    [SALON_HEADER]: header(SALON_HEADER) || undefined,
    [SAVE_ID_HEADER]: header(SAVE_ID_HEADER) || undefined,
  });
  return {
    key: given[IDEMPOTENCY_HEADER],
    madeFor: given[SALON_HEADER],
    saveId: given[SAVE_ID_HEADER],
  };
}

/** The row stays locked until the commit, so the numbers are in commit order, as no sequence is. */
async function takeNextSeq(tx: Tx, { salonId }: Caller): Promise<number> {
  const salon = await tx
    .updateTable('salons')
    .set((eb) => ({ changeSeq: eb('changeSeq', '+', 1) }))
    .where('id', '=', salonId)
    .returning('changeSeq')
    .executeTakeFirst();
  return salon?.changeSeq ?? refuse('UNAVAILABLE');
}

/** `requireSameSalon` refuses a write that was made for a salon which the caller has left. */
export function underLock<Result>(
  { services, caller, header }: Call,
  audit: Audit<Result> | null,
  change: (write: SalonWrite, requireSameSalon: () => Promise<void>) => Promise<Result>,
): Promise<Result> {
  const { key, madeFor, saveId } = readHeaders(header);
  const lockAndChange = async (tx: Tx): Promise<Result> => {
    const seq = await takeNextSeq(tx, caller);
    const salon = await readSalonOf(tx, caller.id);
    // The caller was moved while this request waited. Sent again, it takes the right lock.
    if (salon.id !== caller.salonId) refuse('UNAVAILABLE');
    return change({ tx, caller, seq, key, saveId, now: services.now().toISOString() }, async () => {
      if (await exitFrom(tx, madeFor, { accountId: caller.id, salon })) refuse('OTHER_SALON');
    });
  };
  return services.writeConcurrently(audit, lockAndChange, `salon ${caller.salonId}`);
}

/** For a write that changes several records, one after another: each needs its own place in the feed. */
export async function atNextPlace(write: SalonWrite): Promise<SalonWrite> {
  return { ...write, seq: await takeNextSeq(write.tx, write.caller) };
}

/** Changes the caller's salon in a way that is safe to repeat without a key. */
export function writeUnderSalonLock<Result>(
  call: Call,
  audit: Audit<Result> | null,
  change: (write: SalonWrite) => Promise<Result>,
): Promise<Result> {
  return underLock(call, audit, async (write, requireSameSalon) => {
    await requireSameSalon();
    return change(write);
  });
}

/** Puts a changed record in the feed. The record itself must store `seq` as its `changeSeq`. */
export async function announceChange(
  { tx, caller, seq }: SalonWrite,
  record: { type: string; uuid: string; stamp: string },
): Promise<void> {
  await tx
    .insertInto('salonChanges')
    .values({ ...record, salonId: caller.salonId, seq })
    .execute();
}

/** A device says when it really saved, but its clock may be wrong either way. */
export function timeOf({ key, now }: SalonWrite, claimed: string | null | undefined): string {
  if (!key || !claimed) return now;
  return new Date(Math.max(0, Math.min(Date.parse(claimed), Date.parse(now)))).toISOString();
}
