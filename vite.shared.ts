import { fileURLToPath } from 'node:url';

const fromRoot = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export const sourceAlias = { '@': fromRoot('./src'), '@server': fromRoot('./server') };

/** jsPDF's HTML and SVG renderers are never used, and weigh 111 kB gzipped. */
export const unusedPdfRenderers = Object.fromEntries(
  ['html2canvas', 'dompurify', 'canvg'].map((name) => [name, fromRoot('./src/core/pdf/absent.ts')]),
);
