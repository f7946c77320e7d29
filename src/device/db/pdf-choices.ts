import { dayOf } from '@/core/domain/day';
import type { PdfOptions } from '@/core/domain/formula/formula';
import type { Day } from '@/core/domain/jar/shelf-life';
import { formulaType } from '@/core/records/formula';
import { pdfChoiceType, type PdfChoice } from '@/core/records/pdf-choice';
import type { AccountStore } from './account-store';
import { findRecord, listRecords, listRecordsNaming, type Saved } from './read-records';
import { saveRecord } from './write-records';

export type PdfChoices = ReadonlyMap<string, Saved<PdfChoice>>;

/** An edit on a later day than the choice is a new visit, which gets a review of its own. */
export function chosenReviewDay(
  { uuid, modifiedDate }: { uuid: string; modifiedDate: string },
  choices: PdfChoices,
): Day | undefined {
  const choice = choices.get(uuid);
  return choice && dayOf(choice.createdDate) >= dayOf(modifiedDate) ? choice.reviewOn : undefined;
}

/** By the formula's uuid. A choice's own uuid settles a tie in the same way on every tablet. */
export function choicesInForce(choices: Saved<PdfChoice>[]): PdfChoices {
  const latestLast = choices.toSorted(
    (one, other) => one.round - other.round || (one.uuid < other.uuid ? -1 : 1),
  );
  return new Map(latestLast.map((choice) => [choice.formulaUuid, choice]));
}

/** For one formula, or for all of the salon's. */
export async function readPdfChoices(store: AccountStore, uuid?: string): Promise<PdfChoices> {
  return choicesInForce(
    await (uuid === undefined
      ? listRecords(store, pdfChoiceType)
      : listRecordsNaming(store, pdfChoiceType, uuid)),
  );
}

/** Sets what a formula's PDF shows from now on, and leaves the formula as it is. */
export function choosePdfOptions(
  store: AccountStore,
  {
    uuid,
    options,
    reviewOn,
    now,
  }: { uuid: string; options: PdfOptions; reviewOn?: Day; now: string },
): Promise<void> {
  return store.write(async () => {
    const choices = await readPdfChoices(store, uuid);
    const [last, formula] = [choices.get(uuid), await findRecord(store, formulaType, uuid)];
    const hasOptions =
      JSON.stringify(last?.options ?? formula?.pdfOptions) === JSON.stringify(options);
    if (hasOptions && (formula && chosenReviewDay(formula, choices)) === reviewOn) return;
    const content = { formulaUuid: uuid, options, reviewOn, round: (last?.round ?? 0) + 1 };
    // On a tablet whose clock is behind, the choice would seem older than the formula.
    const createdDate = formula && formula.modifiedDate > now ? formula.modifiedDate : now;
    await saveRecord(store, pdfChoiceType, { content, createdDate, now });
  });
}
