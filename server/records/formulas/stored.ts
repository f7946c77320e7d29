import type { Formula } from '@/core/contract/formulas';
import { contentOf, type FormulaContent } from '@/core/domain/formula/formula';
import { referenceOf } from '@/core/domain/reference';
import { newStamp } from '@server/platform/access/secrets';
import type { Db, Row } from '@server/platform/db/tables';
import { refuse } from '@server/platform/http/api-error';
import { announceChange, atNextPlace, type SalonWrite } from '../feed/salon-write';
import type { Storage } from '../storage';

export type FormulaRow = Row<'formulas'>;
export type LiveRow = FormulaRow & { content: string };
/** A formula without its content. */
export type FormulaHead = Omit<Formula, keyof FormulaContent>;

export const isLive = (row: FormulaRow): row is LiveRow => row.content !== null;

/** How the audit log names a formula. */
export const labelOf = ({ id, uuid }: Pick<Formula, 'id' | 'uuid'>): string =>
  `#${id} ${referenceOf(uuid)}`;

export function headOf(row: FormulaRow): FormulaHead {
  const { id, uuid, version, stamp, saveId, authorUid, pdfId, createdAt, modifiedAt } = row;
  return {
    id,
    uuid,
    version,
    stamp,
    saveId: saveId ?? undefined,
    authorUid,
    pdfId,
    createdDate: createdAt,
    modifiedDate: modifiedAt,
  };
}

/** It passes the schema again, which fills in the fields that a later release adds. */
export const storedContent = ({ content }: LiveRow): FormulaContent =>
  contentOf(JSON.parse(content) as FormulaContent);

export const toFormula = (row: LiveRow): Formula => ({ ...headOf(row), ...storedContent(row) });

interface Names {
  uuid: string;
  saveId?: string;
}

/** Those with either name, whichever salon they belong to, and even if they are deleted. */
export function findByNames(db: Db, { uuid, saveId }: Names): Promise<FormulaRow[]> {
  return db
    .selectFrom('formulas')
    .selectAll()
    .where((eb) => eb('uuid', '=', uuid).or('saveId', '=', saveId ?? null))
    .execute();
}

export const findByUuid = (db: Db, uuid: string): Promise<FormulaRow | undefined> =>
  db.selectFrom('formulas').selectAll().where('uuid', '=', uuid).executeTakeFirst();

export async function requireFormula(
  db: Db,
  salonId: number,
  name: { id: number } | { uuid: string },
): Promise<LiveRow> {
  const row = await db
    .selectFrom('formulas')
    .selectAll()
    .where((eb) => eb.and({ salonId, ...name }))
    .executeTakeFirst();
  return row && isLive(row) ? row : refuse('NOT_FOUND');
}

export interface Base {
  version?: number | null;
  stamp?: string | null;
}

/** Each of the two is checked if it is sent. */
export function refuseIfStale(row: FormulaRow, base: Base): void {
  if (!isBase(row, base)) refuse('STALE');
}

export function isBase(row: FormulaRow, { version, stamp }: Base): boolean {
  return (version ?? row.version) === row.version && (stamp ?? row.stamp) === row.stamp;
}

/** Changes a formula's row, and tells the salon's devices. */
export async function updateFormula(
  write: SalonWrite,
  row: FormulaRow,
  changes: Partial<FormulaRow>,
): Promise<FormulaHead> {
  await write.tx
    .updateTable('formulas')
    .set({ ...changes, changeSeq: write.seq })
    .where('id', '=', row.id)
    .execute();
  const head = headOf({ ...row, ...changes });
  await announceChange(write, { type: 'formula', uuid: head.uuid, stamp: head.stamp });
  return head;
}

export function markAsDeleted(write: SalonWrite, row: FormulaRow): Promise<FormulaHead> {
  return updateFormula(write, row, {
    version: row.version + 1,
    stamp: newStamp(),
    saveId: null,
    content: null,
    clientUuid: null,
    pdfId: null,
    modifiedAt: write.now,
  });
}

export const formulaStorage: Storage = {
  async read(db, uuids) {
    const rows = await db.selectFrom('formulas').selectAll().where('uuid', 'in', uuids).execute();
    return rows.map((row) => ({
      ...row,
      toRecord: () => (isLive(row) ? toFormula(row) : undefined),
    }));
  },

  async eraseWithClient(write, clientUuid) {
    const rows = await write.tx
      .selectFrom('formulas')
      .selectAll()
      .where((eb) => eb.and({ salonId: write.caller.salonId, clientUuid }))
      .execute();
    for (const row of rows) await markAsDeleted(await atNextPlace(write), row);
  },
};
