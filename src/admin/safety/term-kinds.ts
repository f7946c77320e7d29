import { deleteCaution, deleteSubstance, saveCaution, saveSubstance } from '@/core/contract/safety';

/** All that tells the list of cautions from that of the limited substances. */
export const TERM_KINDS = {
  caution: {
    save: saveCaution,
    remove: deleteCaution,
    title: 'TERMS_CAUTIONS',
    hint: 'TERMS_CAUTIONS_HINT',
    add: 'TERMS_ADD_CAUTION',
    deleteText: 'TERMS_DELETE_CAUTION',
  },
  substance: {
    save: saveSubstance,
    remove: deleteSubstance,
    title: 'TERMS_SUBSTANCES',
    hint: 'TERMS_SUBSTANCES_HINT',
    add: 'TERMS_ADD_SUBSTANCE',
    deleteText: 'TERMS_DELETE_SUBSTANCE',
  },
} as const;
