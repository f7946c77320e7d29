// Renders the PNG icons from public/icon.svg. Run it after changing that file, and commit the result.
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { findBrowser } from './find-browser.js';

/** @param {string} name */
const inPublic = (name) => fileURLToPath(new URL(`../public/${name}`, import.meta.url));

/** Android and iOS cut their own shape, and iOS paints transparent corners black. */
const SQUARE = '#ground { rx: 0 }';
/** A mask may cut away all but the central circle, 80% across. */
const SAFE_ZONE = '#mark { transform: scale(0.84); transform-origin: center }';

const ICONS = [
  { name: 'icon-192.png', size: 192, css: '' },
  { name: 'icon-512.png', size: 512, css: '' },
  { name: 'icon-maskable-512.png', size: 512, css: SQUARE + SAFE_ZONE },
  { name: 'apple-touch-icon.png', size: 180, css: SQUARE },
];

const svg = await readFile(inPublic('icon.svg'), 'utf8');
const browser = await chromium.launch({ executablePath: findBrowser() });
try {
  for (const { name, size, css } of ICONS) {
    const page = await browser.newPage({ viewport: { width: size, height: size } });
    await page.setContent(`<style>body { margin: 0 } svg { display: block } ${css}</style>${svg}`);
    await page.screenshot({ path: inPublic(name), omitBackground: true });
  }
} finally {
  await browser.close();
}
