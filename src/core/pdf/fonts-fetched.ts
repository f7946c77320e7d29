import regularUrl from '@expo-google-fonts/roboto/400Regular/Roboto_400Regular.ttf?url';
import mediumUrl from '@expo-google-fonts/roboto/500Medium/Roboto_500Medium.ttf?url';
import type { PdfFonts } from './fonts';

const TRUETYPE_SIGNATURE = '\0\x01\0\0';

async function fetchFont(url: string): Promise<string> {
  const response = await fetch(url);
  const bytes = new Uint8Array(await response.arrayBuffer());
  const font = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  // The status would not tell: a captive portal answers 200 with its own page.
  if (!font.startsWith(TRUETYPE_SIGNATURE)) throw new Error(`${url} did not answer with a font`);
  return font;
}

let fetched: PdfFonts | undefined;

/** For the app, whose service worker precaches both files. Only a success is remembered. */
export async function fetchFonts(): Promise<PdfFonts> {
  if (!fetched) {
    const [regular, medium] = await Promise.all([fetchFont(regularUrl), fetchFont(mediumUrl)]);
    fetched = { regular, medium };
  }
  return fetched;
}
