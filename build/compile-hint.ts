import type { Plugin } from 'vite';

/**
 * Asks Chromium to compile each script whole, in the background, and so to keep all of it in its
 * code cache. Otherwise most functions are compiled on the main thread, again in every start.
 */
export function compileHint(): Plugin {
  return {
    name: 'mixtura-compile-hint',
    // It counts only on the first line, where Vite puts code of its own after any banner.
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type === 'chunk') file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
        }
      },
    },
  };
}
