import { randomUUID } from 'node:crypto';
import type { FormulaSave } from '@/core/contract/formulas';
import { isSameFormula, type FormulaContent } from '@/core/domain/formula/formula';
import { newStamp } from '@server/platform/access/secrets';
import type { Db } from '@server/platform/db/tables';
import { findClient } from '../clients/stored';
import { announceChange, timeOf, type SalonWrite } from '../feed/salon-write';
import { placeSave } from '../place-save';
import { requireKnownEntries } from './known-entries';
import {
  findByNames,
  findByUuid,
  headOf,
  isBase,
  isLive,
  refuseIfStale,
  requireFormula,
  storedContent,
  updateFormula,
  type FormulaHead,
  type FormulaRow,
} from './stored';

export interface Save {
  sent: Omit<FormulaSave, keyof FormulaContent>;
  content: Pick<FormulaSave, keyof FormulaContent>;
}

export function splitSave(body: FormulaSave): Save {
  const { id, uuid, version, stamp, createdDate, modifiedDate, ...content } = body;
  return { sent: { id, uuid, version, stamp, createdDate, modifiedDate }, content };
}

/** What a save leaves out stays as it was, so an older app's edit drops no later field. */
function filledIn({ content }: Save, row?: FormulaRow): FormulaContent {
  const before = row && isLive(row) ? storedContent(row) : undefined;
  const filled = { clientUuid: null, acknowledgements: [], ...before, ...content };
  // An older app cannot clear the second list, and an answer for one client is none for another.
  const isStale = filled.clientUuid !== before?.clientUuid && !content.furtherAcknowledgements;
  return isStale && filled.furtherAcknowledgements
    ? { ...filled, furtherAcknowledgements: [] }
    : filled;
}

/** The content to answer with. It is no part of the receipt, which outlives an erasure. */
export async function savedContent(db: Db, head: FormulaHead, save: Save): Promise<FormulaContent> {
  return filledIn(save, head.version > 1 ? await findByUuid(db, head.uuid) : undefined);
}

function columnsOf(content: FormulaContent): Pick<FormulaRow, 'content' | 'clientUuid'> {
  return { content: JSON.stringify(content), clientUuid: content.clientUuid };
}

async function create(write: SalonWrite, uuid: string, save: Save): Promise<FormulaHead> {
  const { sent } = save;
  const { tx, caller, seq } = write;
  const row = {
    uuid,
    salonId: caller.salonId,
    authorUid: caller.uid,
    version: 1,
    stamp: newStamp(),
    saveId: write.saveId ?? null,
    ...columnsOf(filledIn(save)),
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
  return headOf({ ...row, id });
}

function overwrite(write: SalonWrite, row: FormulaRow, save: Save): Promise<FormulaHead> {
  const { sent } = save;
  refuseIfStale(row, sent);
  return updateFormula(write, row, {
    version: row.version + 1,
    stamp: newStamp(),
    saveId: write.saveId ?? null,
    ...columnsOf(filledIn(save, row)),
    pdfId: null,
    modifiedAt: timeOf(write, sent.modifiedDate),
  });
}

const holds = (row: FormulaRow, save: Save): boolean =>
  isLive(row) && isSameFormula(storedContent(row), filledIn(save, row));

/** Our app's way. */
async function saveByUuid(write: SalonWrite, uuid: string, save: Save): Promise<FormulaHead> {
  const placed = placeSave(write, {
    uuid,
    rows: await findByNames(write.tx, { uuid, saveId: write.saveId }),
    isEdit: Boolean(save.sent.stamp || save.sent.version),
    isBase: (row) => isBase(row, save.sent),
    holdsSave: (row) => holds(row, save),
  });
  if (placed.action === 'create') return create(write, uuid, save);
  return placed.action === 'overwrite' ? overwrite(write, placed.row, save) : headOf(placed.row);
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
  await findClient(write.tx, write.caller.salonId, save.content.clientUuid);
  await requireKnownEntries(write.tx, filledIn(save));
  const { uuid } = save.sent;
  return write.key && uuid ? saveByUuid(write, uuid, save) : saveById(write, save);
}
