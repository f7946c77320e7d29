import { toLocale, type LocaleKey } from '@/core/domain/locale';

/** What Excel on Windows saves "CSV" in, by language. The others use windows-1252. */
const CODE_PAGES = {
  'windows-1250': ['bs', 'cs', 'hr', 'hu', 'pl', 'ro', 'sk', 'sl', 'sq'],
  'windows-1251': ['be', 'bg', 'mk', 'ru', 'sr', 'uk'],
  'windows-1253': ['el'],
  'windows-1254': ['az', 'tr'],
  'windows-1255': ['he'],
  'windows-1256': ['ar', 'fa'],
  'windows-1257': ['et', 'lt', 'lv'],
};

function codePageOf(locale: LocaleKey): string {
  const { language } = toLocale(locale);
  const found = Object.entries(CODE_PAGES).find(([, languages]) => languages.includes(language));
  return found?.[0] ?? 'windows-1252';
}

function unicodeEncodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || first === 0 ? 'utf-16be' : 'utf-8';
}

interface Decoded {
  text: string;
  /** Set where the file is not Unicode, so that its letters rest on the locale. */
  codePage?: string;
}

export function decodeText(bytes: Uint8Array, locale: LocaleKey): Decoded {
  try {
    return { text: new TextDecoder(unicodeEncodingOf(bytes), { fatal: true }).decode(bytes) };
  } catch {
    const codePage = codePageOf(locale);
    // Without `stream`, some releases of Node read windows-1252 as Latin-1, and lose € and ™.
    return { text: new TextDecoder(codePage).decode(bytes, { stream: true }), codePage };
  }
}
