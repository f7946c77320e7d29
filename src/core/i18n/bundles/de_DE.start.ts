import type { Messages } from '@lingui/core';

export default import.meta.glob<Messages>('../catalogues/{auth,common,shell}/de_DE.json', {
  eager: true,
  query: '?lingui',
  import: 'messages',
});
