import { deleteFormula, FormulaSchema, saveFormula } from '@/core/contract/formulas';
import { FormulaContentSchema } from '@/core/domain/formula/formula';
import { clientType } from './client';
import { defineRecord } from './define-record';

export const formulaType = defineRecord({
  type: 'formula',
  schema: FormulaContentSchema,
  merge: 'copyOnConflict',
  refs: { clientUuid: clientType },
  ownRoutes: { record: FormulaSchema, save: saveFormula, remove: deleteFormula },
});
