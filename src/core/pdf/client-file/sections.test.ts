import { expect, test } from 'vitest';
import { clientType } from '@/core/records/client';
import { RECORD_TYPES } from '@/core/records/registry';
import { SECTIONS } from './sections';

test('every type that names a client has its section in sections.ts', () => {
  const aboutClients = RECORD_TYPES.filter(({ refs }) => Object.values(refs).includes(clientType));
  expect(new Set(SECTIONS.map(({ type }) => type.type))).toEqual(
    new Set(aboutClients.map(({ type }) => type)),
  );
});
