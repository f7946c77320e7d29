import type { Plugin, PluginOption } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { sourceAlias } from '../vite.shared.ts';
import { BROWSER_CHECK_PREFIX } from './browser-floor.ts';

const BACK_OFFICE_ENTRY = /\/src\/admin\/|\/back-office-frame\./;

/** Collects the chunks that can be reached without entering the back office. */
function collectOfflineChunks(found: Set<string>): Plugin {
  return {
    name: 'mixtura-offline-chunks',
    generateBundle(_options, bundle) {
      const visit = (fileName: string): void => {
        const chunk = bundle[fileName];
        if (chunk?.type !== 'chunk' || found.has(fileName)) return;
        if (BACK_OFFICE_ENTRY.test(chunk.facadeModuleId ?? '')) return;
        found.add(fileName);
        [...chunk.imports, ...chunk.dynamicImports].forEach(visit);
      };
      for (const file of Object.values(bundle)) {
        if (file.type === 'chunk' && file.isEntry) visit(file.fileName);
      }
    },
  };
}

/** The service worker with everything that a consultant needs offline. */
export function pwa(): PluginOption {
  const offlineChunks = new Set<string>();
  const isForOffline = ({ url }: { url: string }): boolean =>
    !url.endsWith('.js') || offlineChunks.has(url) || url.startsWith(BROWSER_CHECK_PREFIX);
  return [
    collectOfflineChunks(offlineChunks),
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'sw',
      filename: 'service-worker.ts',
      injectRegister: false,
      // The server writes it, with the brand's name.
      manifest: false,
      injectManifest: {
        rollupFormat: 'iife',
        buildPlugins: {
          vite: [{ name: 'alias', config: () => ({ resolve: { alias: sourceAlias } }) }],
        },
        globPatterns: ['index.html', 'icon.svg', 'assets/*', 'flags/{gb,pl,de,es}.svg'],
        globIgnores: ['**/*.map'],
        manifestTransforms: [(entries) => ({ manifest: entries.filter(isForOffline) })],
      },
    }),
  ];
}
