import type { Formula } from '@/core/contract/formulas';
import type { FormulaContent } from '@/core/domain/formula/formula';
import { formulaType } from '@/core/records/formula';
import type { AccountStore } from './account-store';
import { findRecord, listRecords, listRecordsNaming, type Saved } from './read-records';
import { deleteRecord } from './write-records';

export interface SavedFormula extends Omit<Saved<FormulaContent, Formula>, 'id'> {
  /** Its number, once the server has given it one. */
  id: number | null;
  hasPdf: boolean;
}

function toFormula(saved: Saved<FormulaContent, Formula>): SavedFormula {
  // An edit on its way takes away a PDF that the server was asked for.
  const hasServerPdf = saved.state === 'synced' && saved.pdfId !== null;
  return { ...saved, id: saved.id ?? null, hasPdf: saved.pdfOptions !== null || hasServerPdf };
}

/** Every formula of the salon, the latest change first. */
export async function listFormulas(store: AccountStore): Promise<SavedFormula[]> {
  return (await listRecords(store, formulaType)).map(toFormula);
}

export async function listFormulasOf(
  store: AccountStore,
  clientUuid: string,
): Promise<SavedFormula[]> {
  return (await listRecordsNaming(store, formulaType, clientUuid)).map(toFormula);
}

export async function findFormula(
  store: AccountStore,
  uuid: string,
): Promise<SavedFormula | undefined> {
  const saved = await findRecord(store, formulaType, uuid);
  return saved && toFormula(saved);
}

export async function findUuidByNumber(
  store: AccountStore,
  id: number,
): Promise<string | undefined> {
  const numbered = store.records.where('record.id').equals(id);
  return (await numbered.filter(({ type }) => type === formulaType.type).first())?.uuid;
}

/** Deletes the formula as the user saw it. Resolves with false if it has changed since. */
export function deleteFormula(
  store: AccountStore,
  seen: SavedFormula,
  now: string,
): Promise<boolean> {
  return deleteRecord(store, formulaType, { seen: { ...seen }, now });
}
