import type { LocaleKey } from '@/core/domain/locale';
import { refuseFile, type Findings } from '../findings';
import { decodeText } from './decode-text';
import type { Grid } from './grid';
import { readCsv } from './read-csv';
import { readXlsx } from './xlsx';

const isZip = (bytes: Uint8Array): boolean =>
  bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3;

/** An old .xls, a PDF or a picture decodes to something, but never without control characters. */
// oxlint-disable-next-line no-control-regex
const looksBinary = (text: string): boolean => /^%PDF|[\0-\x08]/.test(text.slice(0, 1024));

/** Tells the format by the content, since browsers and scripts label such files at random. */
export async function readFile(
  bytes: Uint8Array,
  { locale, findings }: { locale: LocaleKey; findings: Findings },
): Promise<Grid[]> {
  if (isZip(bytes)) return readXlsx(bytes);
  const { text, codePage } = decodeText(bytes, locale);
  if (looksBinary(text)) refuseFile('IMPORT_UNREADABLE');
  if (codePage) findings.note('IMPORT_NOTE_CODE_PAGE', {}, codePage);
  // DOS programs end a file with Ctrl+Z.
  return [await readCsv(text.endsWith('\x1A') ? text.slice(0, -1) : text)];
}
