import { createHash } from 'node:crypto';
import { toLocale, type LocaleKey } from '@/core/domain/locale';
import { trimCell } from '@/core/spreadsheet/grid';
import { refuse } from '@server/platform/http/api-error';

/** One text of a translator's file, in either format. */
export interface Unit {
  key: string;
  source: string;
  target: string;
  /** The `checkOf` the target as it was exported. It shows who has changed a text since. */
  check: string;
}

export interface ExportedUnit extends Unit {
  state: string;
  note: string;
}

/** Without the differences that a save in another program makes. */
export const tidy = (text: string): string =>
  trimCell(text.replace(/\r\n?/g, '\n').normalize('NFC'));

/** It starts with a letter, so that no spreadsheet takes it for a number. */
export const checkOf = (text: string): string =>
  `c${createHash('sha256').update(tidy(text)).digest('hex').slice(0, 10)}`;

/** Translation tools write `de-DE`, `de_DE` or just `de`. */
export function requireLanguage(named: string | undefined, locale: LocaleKey): void {
  const tag = named?.replace('-', '_').toLowerCase();
  if (!tag || tag === locale.toLowerCase() || tag === toLocale(locale).language) return;
  refuse('INVALID', 'ERROR_TEXT_FILE_LANGUAGE', { param: named?.slice(0, 20) });
}
