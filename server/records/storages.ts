import { batchType } from '@/core/records/batch';
import { clientType } from '@/core/records/client';
import type { RecordType } from '@/core/records/define-record';
import { formulaType } from '@/core/records/formula';
import { batchStorage } from './batches/stored';
import { clientStorage } from './clients/stored';
import { formulaStorage } from './formulas/stored';
import { sharedStorage } from './shared/stored';
import type { Storage } from './storage';

/** These keep the tables that they were released with. */
const OWN_TABLES = new Map([
  [clientType.type, clientStorage],
  [formulaType.type, formulaStorage],
  [batchType.type, batchStorage],
]);

export const storageOf = (type: RecordType): Storage =>
  OWN_TABLES.get(type.type) ?? sharedStorage(type);
