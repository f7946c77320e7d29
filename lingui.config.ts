import { readdirSync } from 'node:fs';
import { defineConfig } from '@lingui/cli';
import { formatter } from '@lingui/format-json';

const CATALOGUES = 'src/core/i18n/catalogues';

// Keys are explicit and typed, so nothing is extracted. Lingui compiles the catalogues at build time.
export default defineConfig({
  sourceLocale: 'en_GB',
  locales: ['en_GB', 'pl_PL', 'de_DE', 'es_ES'],
  format: formatter({ style: 'minimal' }),
  catalogs: readdirSync(CATALOGUES).map((area) => ({
    path: `<rootDir>/${CATALOGUES}/${area}/{locale}`,
    include: [],
  })),
});
