import type { Messages } from '@lingui/core';

export default import.meta.glob<Messages>(
  ['../catalogues/*/pl_PL.json', '!../catalogues/{admin*,email*,auth,common,shell}/*'],
  { eager: true, query: '?lingui', import: 'messages' },
);
