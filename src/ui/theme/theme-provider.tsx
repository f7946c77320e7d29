import { ChakraProvider } from '@chakra-ui/react';
import { Global } from '@emotion/react';
import latin from '@fontsource/fraunces/files/fraunces-latin-500-normal.woff2';
import latinExtended from '@fontsource/fraunces/files/fraunces-latin-ext-500-normal.woff2';
import type { ReactNode } from 'react';
import { system } from './system';

const fontFace = (url: string, range: string): string =>
  `@font-face { font-family: Fraunces; font-weight: 500; font-display: swap;
    src: url(${url}) format('woff2'); unicode-range: ${range}; }`;

// Declared here because the package's own style sheets also bring woff files into the precache.
const FONT_FACES =
  fontFace(latinExtended, 'U+0100-02FF, U+1E00-1EFF') +
  fontFace(latin, 'U+0000-00FF, U+0131, U+0152-0153, U+2000-206F, U+20AC, U+2122, U+2212');

export function ThemeProvider({ children }: { children: ReactNode }): ReactNode {
  return (
    <ChakraProvider value={system}>
      <Global styles={FONT_FACES} />
      {children}
    </ChakraProvider>
  );
}
