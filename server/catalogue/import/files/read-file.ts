import { UnreadableFile } from '@/core/spreadsheet/grid';
import {
  readSpreadsheet,
  type ReadingOptions,
  type Spreadsheet,
} from '@/core/spreadsheet/read-spreadsheet';
import { refuseFile, type Findings } from '../findings';
import { readXlsxInWorker as readXlsx } from './xlsx';

function refuse(error: unknown): never {
  if (!(error instanceof UnreadableFile)) throw error;
  const { translationKey, param, ...place } = error.fault;
  refuseFile(translationKey, place, param);
}

export async function readFile(
  bytes: Uint8Array,
  { findings, ...options }: ReadingOptions & { findings: Findings },
): Promise<Spreadsheet> {
  const { sheets, dialect } = await readSpreadsheet(bytes, { ...options, readXlsx }).catch(refuse);
  if (dialect && !options.encoding && !dialect.encoding.startsWith('utf')) {
    findings.note('IMPORT_NOTE_CODE_PAGE', {}, dialect.encoding);
  }
  return { sheets, dialect };
}
