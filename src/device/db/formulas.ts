import type { Formula } from '@/core/contract/formulas';
import type { FormulaContent } from '@/core/domain/formula/formula';
import type { Day } from '@/core/domain/jar/shelf-life';
import { formulaType } from '@/core/records/formula';
import type { AccountStore } from './account-store';
import { chosenReviewDay, readPdfChoices, type PdfChoices } from './pdf-choices';
import { findRecord, listRecords, listRecordsNaming, type Saved } from './read-records';
import { deleteRecord } from './write-records';

/** Its `pdfOptions` are those in force: the last choice, or else those that it was saved with. */
export interface SavedFormula extends Omit<Saved<FormulaContent, Formula>, 'id'> {
  /** Its number, once the server has given it one. */
  id: number | null;
  hasPdf: boolean;
  /** The day of the review that was chosen for its sheet. */
  reviewOn?: Day;
  /** When its sheet's switches and review were last chosen. */
  chosenAt?: string;
}

function toFormula(saved: Saved<FormulaContent, Formula>, choices: PdfChoices): SavedFormula {
  const pdfOptions = choices.get(saved.uuid)?.options ?? saved.pdfOptions;
  // An edit on its way takes away a PDF that the server was asked for.
  const hasServerPdf = saved.state === 'synced' && saved.pdfId !== null;
  return {
    ...saved,
    id: saved.id ?? null,
    pdfOptions,
    reviewOn: chosenReviewDay(saved, choices),
    chosenAt: choices.get(saved.uuid)?.createdDate,
    hasPdf: pdfOptions !== null || hasServerPdf,
  };
}

/** Every formula of the salon, the latest change first. */
export async function listFormulas(store: AccountStore): Promise<SavedFormula[]> {
  const choices = await readPdfChoices(store);
  return (await listRecords(store, formulaType)).map((saved) => toFormula(saved, choices));
}

export async function listFormulasOf(
  store: AccountStore,
  clientUuid: string,
): Promise<SavedFormula[]> {
  const formulas = await listRecordsNaming(store, formulaType, clientUuid);
  return Promise.all(
    formulas.map(async (saved) => toFormula(saved, await readPdfChoices(store, saved.uuid))),
  );
}

export async function findFormula(
  store: AccountStore,
  uuid: string,
): Promise<SavedFormula | undefined> {
  const saved = await findRecord(store, formulaType, uuid);
  return saved && toFormula(saved, await readPdfChoices(store, uuid));
}

/** What a jar was mixed from, unless that has gone or is now another client's. */
export async function findFormulaOfJar(
  store: AccountStore,
  jar: { formulaUuid: string; clientUuid: string | null },
): Promise<SavedFormula | undefined> {
  const formula = await findFormula(store, jar.formulaUuid);
  // A walk-in's formula names nobody, even after its jar was given to a client.
  return formula && [null, jar.clientUuid].includes(formula.clientUuid) ? formula : undefined;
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
  return store.write(async () => {
    // Other switches make no other formula.
    const pdfOptions = (await findRecord(store, formulaType, seen.uuid))?.pdfOptions;
    return deleteRecord(store, formulaType, { seen: { ...seen, pdfOptions }, now });
  });
}
