import type { Messages } from '@lingui/core';

export default import.meta.glob<Messages>('../catalogues/{auth,common,shell}/pl_PL.json', {
  eager: true,
  query: '?lingui',
  import: 'messages',
});
