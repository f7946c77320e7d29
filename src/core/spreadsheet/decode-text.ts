import { toLocale, type LocaleKey } from '@/core/domain/locale';
import { ENCODINGS, type Encoding } from './dialect';

/** What Excel on Windows saves "CSV" in, by language. The others use windows-1252. */
const CODE_PAGES: Partial<Record<Encoding, string[]>> = {
  'windows-1250': ['bs', 'cs', 'hr', 'hu', 'pl', 'ro', 'sk', 'sl', 'sq'],
  'windows-1251': ['be', 'bg', 'mk', 'ru', 'sr', 'uk'],
  'windows-1253': ['el'],
  'windows-1254': ['az', 'tr'],
  'windows-1255': ['he'],
  'windows-1256': ['ar', 'fa'],
  'windows-1257': ['et', 'lt', 'lv'],
};

function codePageOf(locale: LocaleKey): Encoding {
  const { language } = toLocale(locale);
  return ENCODINGS.find((each) => CODE_PAGES[each]?.includes(language)) ?? 'windows-1252';
}

/** Unicode where the bytes are valid as such, and otherwise the language's code page. */
export function likelyEncoding(bytes: Uint8Array, locale: LocaleKey): Encoding {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be';
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return 'utf-8';
  } catch {
    return codePageOf(locale);
  }
}

// Without `stream`, some releases of Node read windows-1252 as Latin-1, and lose € and ™.
export const decodeText = (bytes: Uint8Array, encoding: Encoding): string =>
  new TextDecoder(encoding).decode(bytes, { stream: true });
