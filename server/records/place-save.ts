import { refuse } from '@server/platform/http/api-error';
import type { SalonWrite } from './feed/salon-write';

interface VersionedRow {
  uuid: string;
  salonId: number;
  saveId: string | null;
  content: string | null;
}

interface Candidates<Row> {
  uuid: string;
  /** Those with the save's uuid or its save id, of any salon, deleted or not. */
  rows: Row[];
  /** Whether the save names a version that it replaces. */
  isEdit: boolean;
  /** Whether the row is still that version. */
  isBase: (row: Row) => boolean;
  holdsSave: (row: Row) => boolean;
}

type Placement<Row> = { action: 'create' } | { action: 'overwrite' | 'none'; row: Row };

/**
 * The rule `copyOnConflict`. An unknown uuid is created whatever its
 * stamp, as after a restore. A device answers each 409 with a copy.
 */
export function placeSave<Row extends VersionedRow>(
  { caller, saveId }: SalonWrite,
  { uuid, rows, isEdit, isBase, holdsSave }: Candidates<Row>,
): Placement<Row> {
  // A restore forgets idempotency keys, and a tablet's rescue may then race the save's own request.
  const landed = rows.find(
    (row) => row.saveId === saveId && row.salonId === caller.salonId && holdsSave(row),
  );
  if (landed?.uuid === uuid) return { action: 'none', row: landed };
  if (landed) refuse('SAVED_ELSEWHERE', 'ERROR_SAVED_ELSEWHERE', { param: landed.uuid });

  const row = rows.find((each) => each.uuid === uuid);
  if (!row) return { action: 'create' };
  if (row.salonId !== caller.salonId) refuse('NOT_FOUND');
  if (row.content === null) refuse('STALE');
  if (isEdit && isBase(row)) return { action: 'overwrite', row };
  // Two devices that made the same edit have nothing to settle.
  if (holdsSave(row)) return { action: 'none', row };
  return refuse(isEdit ? 'STALE' : 'DUPLICATE');
}
