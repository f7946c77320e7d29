import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import type { Plugin } from 'vite';

const PACKAGE = dirname(createRequire(import.meta.url).resolve('flag-icons/package.json'));
const FOLDER = join(PACKAGE, 'flags/4x3');
const COUNTRY_FLAG = /^[a-z]{2}\.svg$/;

/** Serves every country's flag at /flags/, since an administrator may add any language. */
export function flags(): Plugin {
  return {
    name: 'mixtura-flags',
    generateBundle() {
      for (const name of readdirSync(FOLDER).filter((file) => COUNTRY_FLAG.test(file))) {
        const source = readFileSync(join(FOLDER, name));
        this.emitFile({ type: 'asset', fileName: `flags/${name}`, source });
      }
    },
    configureServer({ middlewares }) {
      middlewares.use('/flags', ({ url = '' }, response, next) => {
        const file = join(FOLDER, basename(url));
        if (!COUNTRY_FLAG.test(basename(url)) || !existsSync(file)) return next();
        response.setHeader('Content-Type', 'image/svg+xml').end(readFileSync(file));
      });
    },
  };
}
