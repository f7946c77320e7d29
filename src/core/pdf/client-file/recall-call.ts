import type { Context, Entry, Stored } from './section';

export function describeRecallCall(
  { recallUuid, createdDate }: Stored<{ recallUuid: string }>,
  { catalogue, translator, format }: Context,
): Entry {
  const product = [...catalogue.products.values()].find(({ recalls }) =>
    recalls?.some(({ uuid }) => uuid === recallUuid),
  );
  const value = product ? translator.nameOf(product) : '';
  return { heading: format.date(createdDate), facts: [{ label: translator.t('RECALL'), value }] };
}
