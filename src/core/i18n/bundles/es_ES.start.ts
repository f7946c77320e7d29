import type { Messages } from '@lingui/core';

export default import.meta.glob<Messages>('../catalogues/{auth,common,shell}/es_ES.json', {
  eager: true,
  query: '?lingui',
  import: 'messages',
});
