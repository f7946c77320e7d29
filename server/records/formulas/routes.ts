import type { QueryOf } from '@/core/contract/endpoint';
import { deleteFormula, getFormula, getFormulaPage, saveFormula } from '@/core/contract/formulas';
import { refuse } from '@server/platform/http/api-error';
import { route } from '@server/platform/http/route';
import { writeWithIdempotencyKey } from '../feed/keyed-write';
import type { SalonWrite } from '../feed/salon-write';
import { replyWithFormulaPage } from './page';
import { savedContent, splitSave, storeFormula } from './save';
import {
  labelOf,
  markAsDeleted,
  refuseIfStale,
  requireFormula,
  toFormula,
  type FormulaHead,
} from './stored';

type Deletion = QueryOf<typeof deleteFormula>;

function nameOf({ key }: SalonWrite, { id, uuid }: Deletion): { id: number } | { uuid: string } {
  if (key && uuid) return { uuid };
  return id ? { id } : refuse('INVALID', 'ERROR_REQUIRED', { field: key ? 'uuid' : 'id' });
}

async function removeFormula(write: SalonWrite, deletion: Deletion): Promise<FormulaHead> {
  const row = await requireFormula(write.tx, write.caller.salonId, nameOf(write, deletion));
  refuseIfStale(row, deletion);
  return markAsDeleted(write, row);
}

export const formulaRoutes = [
  route(getFormula, async ({ services, caller, query: { id } }) =>
    toFormula(await requireFormula(services.db, caller.salonId, { id })),
  ),

  route(getFormulaPage, ({ services, caller, query }) =>
    replyWithFormulaPage(services.db, caller, query),
  ),

  route(saveFormula, async (call) => {
    const save = splitSave(call.body);
    const head = await writeWithIdempotencyKey<FormulaHead>(call, {
      audit: {
        attempt: 'SAVE_SKIN_CARE_PROGRAM',
        type: 'SAVE_SKIN_CARE_PROGRAM_SUCCESS',
        describe: labelOf,
      },
      content: call.rawBody,
      change: (write) => storeFormula(write, save),
    });
    return { ...head, ...(await savedContent(call.services.db, head, save)) };
  }),

  route(deleteFormula, async (call) => {
    await writeWithIdempotencyKey<FormulaHead>(call, {
      audit: { type: 'DELETE_SKIN_CARE_PROGRAM', describe: labelOf },
      content: JSON.stringify(call.query),
      change: (write) => removeFormula(write, call.query),
    });
    return true as const;
  }),
];
