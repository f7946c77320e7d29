import { randomUUID } from 'node:crypto';
import type { FormulaSave } from '@/core/contract/formulas';
import { hasSameContent, type FormulaContent } from '@/core/domain/formula/formula';
import { newStamp } from '@server/platform/access/secrets';
import type { Db } from '@server/platform/db/tables';
import { refuse } from '@server/platform/http/api-error';
import { findClient } from '../clients/stored';
import { announceChange, type SalonWrite } from '../feed/salon-write';
import { requireKnownEntries } from './known-entries';
import {
  findByNames,
  findByUuid,
  headOf,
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

/** What a save leaves out stays as it was. */
function filledIn({ content }: Save, row?: FormulaRow): FormulaContent {
  const { clientUuid, acknowledgements } = content;
  if (clientUuid !== undefined && acknowledgements)
    return { ...content, clientUuid, acknowledgements };
  const before = row && isLive(row) ? storedContent(row) : undefined;
  return {
    ...content,
    clientUuid: clientUuid === undefined ? (before?.clientUuid ?? null) : clientUuid,
    acknowledgements: acknowledgements ?? before?.acknowledgements ?? [],
  };
}

/** The content to answer with. It is no part of the receipt, which outlives an erasure. */
export async function savedContent(db: Db, head: FormulaHead, save: Save): Promise<FormulaContent> {
  const { clientUuid, acknowledgements } = save.content;
  const keptAny = head.version > 1 && (clientUuid === undefined || !acknowledgements);
  return filledIn(save, keptAny ? await findByUuid(db, head.uuid) : undefined);
}

function columnsOf(content: FormulaContent): Pick<FormulaRow, 'content' | 'clientUuid'> {
  return { content: JSON.stringify(content), clientUuid: content.clientUuid };
}

/** A device says when it really saved, but its clock may be wrong either way. */
function timeOf({ key, now }: SalonWrite, claimed: string | null | undefined): string {
  if (!key || !claimed) return now;
  return new Date(Math.max(0, Math.min(Date.parse(claimed), Date.parse(now)))).toISOString();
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
  isLive(row) && hasSameContent(storedContent(row), filledIn(save, row));

/** Our app's way. A uuid that is unknown here is created whatever its stamp, as after a restore. */
async function saveByUuid(write: SalonWrite, uuid: string, save: Save): Promise<FormulaHead> {
  const { tx, caller, saveId } = write;
  const rows = await findByNames(tx, { uuid, saveId });
  // A restore forgets idempotency keys, and a tablet's rescue may then race the save's own request.
  const landed = rows.find(
    (row) => row.saveId === saveId && row.salonId === caller.salonId && holds(row, save),
  );
  if (landed?.uuid === uuid) return headOf(landed);
  if (landed) refuse('SAVED_ELSEWHERE', 'ERROR_SAVED_ELSEWHERE', { param: landed.uuid });

  const row = rows.find((each) => each.uuid === uuid);
  if (!row) return create(write, uuid, save);
  if (row.salonId !== caller.salonId) refuse('NOT_FOUND');
  if (!isLive(row)) refuse('STALE');
  const isEdit = Boolean(save.sent.stamp || save.sent.version);
  if (isEdit) return overwrite(write, row, save);
  return holds(row, save) ? headOf(row) : refuse('DUPLICATE');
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
