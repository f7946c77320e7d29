import regular from '@expo-google-fonts/roboto/400Regular/Roboto_400Regular.ttf?inline';
import medium from '@expo-google-fonts/roboto/500Medium/Roboto_500Medium.ttf?inline';
import type { PdfFonts } from './fonts';

const payloadOf = (dataUrl: string): string => dataUrl.slice(dataUrl.indexOf(',') + 1);

/** For the server, whose bundle carries the fonts. The app uses `fonts-fetched.ts`. */
export const embeddedFonts: PdfFonts = { regular: payloadOf(regular), medium: payloadOf(medium) };
