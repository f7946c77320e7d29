export const ENCODINGS = [
  'utf-8',
  'utf-16le',
  'utf-16be',
  'windows-1250',
  'windows-1251',
  'windows-1252',
  'windows-1253',
  'windows-1254',
  'windows-1255',
  'windows-1256',
  'windows-1257',
  'macintosh',
] as const;
export type Encoding = (typeof ENCODINGS)[number];

/** The comma is last, and so loses a tie: it also stands in names. */
export const SEPARATORS = ['tab', 'semicolon', 'pipe', 'comma'] as const;
export type Separator = (typeof SEPARATORS)[number];
