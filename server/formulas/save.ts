import { randomUUID } from 'node:crypto';
import type { FormulaSave } from '@/contract/formulas';
import { hasSameContent, type FormulaContent } from '@/domain/formula';
import { announceChange, type SalonWrite } from '../changes/salon-write';
import { refuse } from '../http/api-error';
import { requireKnownEntries } from './known-entries';
import {
  findByUuid,
  headOf,
  isLive,
  newStamp,
  refuseIfStale,
  requireFormula,
  storedContent,
  updateFormula,
  type FormulaHead,
  type FormulaRow,
} from './stored';

export interface Save {
  sent: Omit<FormulaSave, keyof FormulaContent>;
  content: FormulaContent;
}

export function splitSave(body: FormulaSave): Save {
  const { id, uuid, version, stamp, createdDate, modifiedDate, ...content } = body;
  return { sent: { id, uuid, version, stamp, createdDate, modifiedDate }, content };
}

/** A device says when it really saved, but its clock may be wrong either way. */
function timeOf({ isKeyed, now }: SalonWrite, claimed: string | null | undefined): string {
  if (!isKeyed || !claimed) return now;
  return new Date(Math.max(0, Math.min(Date.parse(claimed), Date.parse(now)))).toISOString();
}

async function create(
  write: SalonWrite,
  uuid: string,
  { sent, content }: Save,
): Promise<FormulaHead> {
  const { tx, caller, seq } = write;
  const row = {
    uuid,
    salonId: caller.salonId,
    authorUid: caller.uid,
    version: 1,
    stamp: newStamp(),
    content: JSON.stringify(content),
    pdfId: null,
    changeSeq: seq,
    createdAt: timeOf(write, sent.createdDate ?? sent.modifiedDate),
    modifiedAt: timeOf(write, sent.modifiedDate),
  };
  const { id } = await tx
    .insertInto('formulas')
    .values(row)
    .returning('id')
    .executeTakeFirstOrThrow();
  await announceChange(write, { type: 'formula', uuid, stamp: row.stamp });
  return headOf({ id, ...row });
}

function overwrite(
  write: SalonWrite,
  row: FormulaRow,
  { sent, content }: Save,
): Promise<FormulaHead> {
  refuseIfStale(row, sent);
  return updateFormula(write, row, {
    version: row.version + 1,
    stamp: newStamp(),
    content: JSON.stringify(content),
    pdfId: null,
    modifiedAt: timeOf(write, sent.modifiedDate),
  });
}

/** Our app's way. A uuid that is unknown here is created whatever its stamp, as after a restore. */
async function saveByUuid(write: SalonWrite, uuid: string, save: Save): Promise<FormulaHead> {
  const row = await findByUuid(write.tx, uuid);
  if (!row) return create(write, uuid, save);
  if (row.salonId !== write.caller.salonId) refuse('NOT_FOUND');
  if (!isLive(row)) refuse('STALE');
  const isEdit = Boolean(save.sent.stamp || save.sent.version);
  if (isEdit) return overwrite(write, row, save);
  return hasSameContent(storedContent(row), save.content) ? headOf(row) : refuse('DUPLICATE');
}

/** The way of a client that knows only numbers. "Save as new" sends the old uuid along. */
async function saveById(write: SalonWrite, save: Save): Promise<FormulaHead> {
  const { tx, caller } = write;
  const { id, uuid } = save.sent;
  if (id) return overwrite(write, await requireFormula(tx, caller.salonId, { id }), save);
  const isFree = uuid && !(await findByUuid(tx, uuid));
  return create(write, isFree ? uuid : randomUUID(), save);
}

export async function storeFormula(write: SalonWrite, save: Save): Promise<FormulaHead> {
  await requireKnownEntries(write.tx, save.content);
  const { uuid } = save.sent;
  return write.isKeyed && uuid ? saveByUuid(write, uuid, save) : saveById(write, save);
}
