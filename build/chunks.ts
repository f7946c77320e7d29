import type { Rolldown } from 'vite';

const SHARED_PARTS =
  /lucide-react|\/src\/(ui|hooks|entities|device|core\/(domain|records|contract|i18n\/[^/]+\.ts))/;
/** These bring jsPDF, which only printing needs. */
const PRINTING = /pdf|print-fonts|canvas-painter/;

/**
 * Left alone, the bundler makes a file for each set of screens that share a part: over two hundred,
 * which a tablet fetches one by one to install the app.
 */
export const CHUNK_GROUPS: Rolldown.CodeSplittingGroup[] = [
  { name: 'start', tags: ['$initial'] },
  {
    name: 'shared',
    minShareCount: 2,
    test: (id) => SHARED_PARTS.test(id) && !PRINTING.test(id),
  },
];
