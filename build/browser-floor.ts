import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const OLDEST = { Safari: 16.4, Chrome: 111, Edge: 111, Firefox: 125 };
const LOCALES = ['en_GB', 'de_DE', 'pl_PL', 'es_ES'];

export const BROWSER_CHECK_PREFIX = 'assets/browser-check-';

/** By language, from the shipped catalogues: a browser that needs it cannot run the translator. */
function readNotices(): Record<string, string> {
  const browsers = Object.entries(OLDEST).map((entry) => entry.join(' '));
  const notices = LOCALES.map((locale): [string, string] => {
    const file = new URL(`../src/core/i18n/catalogues/shell/${locale}.json`, import.meta.url);
    const texts = JSON.parse(readFileSync(file, 'utf8')) as { BROWSER_TOO_OLD: string };
    const language = locale.slice(0, 2);
    const list = new Intl.ListFormat(language, { type: 'disjunction' }).format(browsers);
    return [language, texts.BROWSER_TOO_OLD.replace('{browsers}', list)];
  });
  return Object.fromEntries(notices);
}

/** ES5, since it must run where the app does not parse. It blocks nothing: unsent work may wait. */
const checkScript = (): string => `(function () {
  try {
    // Safari 16.4, Chrome 111 and Firefox 125 were the first with one of these each.
    new RegExp('(?<=a)');
    if (CSS.supports('color', 'color-mix(in srgb, red, red)') && Intl.Segmenter) return;
  } catch (error) {}
  var notices = ${JSON.stringify(readNotices())};
  var language = navigator.language.slice(0, 2);
  var notice = document.createElement('p');
  notice.lang = notices[language] ? language : 'en';
  notice.textContent = notices[notice.lang];
  notice.setAttribute('role', 'alert');
  notice.style.cssText = 'margin:0;padding:1em;font:1.1em sans-serif;color:#3d2a00;background:#fbe9c0';
  document.body.insertBefore(notice, document.body.firstChild);
})();
`;

/** Compiles for the oldest supported browsers, and tells an older one that it is too old. */
export function browserFloor(): Plugin {
  const source = checkScript();
  const hash = createHash('sha256').update(source).digest('hex').slice(0, 8);
  const fileName = `${BROWSER_CHECK_PREFIX}${hash}.js`;
  const target = Object.entries(OLDEST).map(([name, version]) => name.toLowerCase() + version);
  return {
    name: 'mixtura-browser-floor',
    apply: 'build',
    config: () => ({ build: { target: [...target, `ios${OLDEST.Safari}`] } }),
    generateBundle() {
      this.emitFile({ type: 'asset', fileName, source });
    },
    transformIndexHtml: () => [
      { tag: 'script', attrs: { src: `/${fileName}`, async: true }, injectTo: 'body' },
    ],
  };
}
