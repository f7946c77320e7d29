import { randomUUID } from 'node:crypto';

/** One fact about a client, as the wire has it. */
export const fact = (field: string, value: string | number) => ({
  tag: randomUUID(),
  statedAt: new Date().toISOString(),
  field,
  value,
});

export const clientBody = (name: string, ...facts: ReturnType<typeof fact>[]) => ({
  uuid: randomUUID(),
  facts: [fact('name', name), ...facts],
});

export const batchContent = (clientUuid: string | null, lot = 'L-2611') => ({
  formulaUuid: randomUUID(),
  clientUuid,
  mixedOn: '2026-03-02',
  useBy: '2026-04-01',
  language: 'en_GB',
  components: [{ productId: 1, role: 'BASE' as const, name: 'Light cream', volume: 44, lot }],
});

export const batchBody = (clientUuid: string | null) => ({
  uuid: randomUUID(),
  createdDate: '2026-03-02T09:15:00.000Z',
  ...batchContent(clientUuid),
});
