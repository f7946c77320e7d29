import { createContext, use } from 'react';
import { toCatalogue } from '@/core/contract/evaluations';
import type { Catalogue } from '@/core/domain/catalogue/catalogue';
import { device } from './device';
import { loadLanguage, readLanguageChoice } from './language';
import { live } from './live';

/** The catalogue of the account on screen. It is undefined until it was first fetched. */
export const activeCatalogue = live({
  async watch() {
    const uid = await device.store.settings.get('activeUid');
    if (uid === undefined) return undefined;
    const { state } = device.accountStore(uid);
    const [etag, copies] = await Promise.all([
      state.get('evaluationDataEtag'),
      // A proxy may strip the ETag, so the data's presence counts too.
      state.table.where(':id').equals('evaluationData').count(),
    ]);
    return { uid, etag, copies };
  },
  async load(key) {
    const data = key && (await device.accountStore(key.uid).state.get('evaluationData'));
    return { uid: key?.uid, catalogue: data && toCatalogue(data) };
  },
});

/** The language in use, with the names and descriptions of products and indicators. */
export const catalogueLanguage = live({
  watch: readLanguageChoice,
  load: async (choice) => ({
    textsVersion: choice.textsVersion,
    language: await loadLanguage(choice, ['interface', 'catalogue']),
  }),
});

export const CatalogueContext = createContext<Catalogue | undefined>(undefined);

/** Below it, `useLanguage()` also names products and indicators. */
export function useCatalogue(): Catalogue {
  const catalogue = use(CatalogueContext);
  if (!catalogue) throw new Error('useCatalogue needs a WithCatalogue above it');
  return catalogue;
}
