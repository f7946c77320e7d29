import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/** @param {string[]} commands @returns {string[]} */
function onPath(commands) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return commands.flatMap((command) => folders.map((folder) => join(folder, command)));
}

/** @param {(string | undefined)[]} paths */
const firstPresent = (paths) => paths.find((path) => path && existsSync(path));

/** @returns {string | undefined} the Chromium in `CHROMIUM_PATH`, Playwright's own, or the system's */
export function findBrowser() {
  const others = [chromium.executablePath(), ...onPath(COMMANDS), ...USUAL_PLACES];
  return firstPresent([process.env.CHROMIUM_PATH, ...others]);
}

/** @returns {string | undefined} the headless shell, which opens a page at less cost, if it is there */
export function findLightestBrowser() {
  const shells = onPath(['chromium-headless-shell']);
  return firstPresent([process.env.CHROMIUM_PATH, ...shells]) ?? findBrowser();
}
