import { printedReferencesOf, type Originals } from '@/core/domain/formula/printed-references';
import type { BatchContent } from '@/core/domain/jar/batch';
import { holdsWord, searchKeyOf, searchWords, withoutHeading } from '@/core/domain/search';

export type Component = BatchContent['components'][number];
type Searchable = Pick<BatchContent, 'formulaUuid' | 'clientUuid' | 'components'> & {
  number: string;
};

export interface Hit<Batch> {
  batch: Batch;
  /** The components that the query names. */
  found: Component[];
}

interface Names {
  /** Today's name in the consultant's language. A batch keeps the one on its label. */
  ofProduct: (id: number) => string;
  ofClient: (uuid: string | null) => string;
  /** What every jar's card says beside its number. */
  heading?: string;
}

/** A lot is copied from a bottle, and a recall notice may punctuate it differently. */
const bare = (text: string): string => searchKeyOf(text).replace(/[^\p{L}\p{N}\n]/gu, '');

/** Finds batches by product, lot, client, batch number and the formula's reference. */
export function createBatchSearch<Batch extends Searchable>(
  batches: readonly Batch[],
  names: Names,
  originals?: Originals,
): (query: string) => Hit<Batch>[] {
  const indexOf = (batch: Batch): { batch: Batch; own: string; lines: string[] } => ({
    batch,
    own: bare(
      [
        batch.number,
        ...printedReferencesOf(batch.formulaUuid, originals),
        names.ofClient(batch.clientUuid),
      ].join('\n'),
    ),
    lines: batch.components.map(({ productId, name, lot }) =>
      bare([name, names.ofProduct(productId), lot].join('\n')),
    ),
  });
  let index: ReturnType<typeof indexOf>[] | undefined;

  return (query) => {
    const words = withoutHeading(searchWords(query), names.heading ?? '')
      .map((word) => word.map(bare).filter(Boolean))
      .filter((word) => word.length > 0);
    if (words.length === 0) return batches.map((batch) => ({ batch, found: [] }));
    index ??= batches.map(indexOf);
    return index.flatMap(({ batch, own, lines }) => {
      // A product and a lot must meet in one component, or a recall would name the wrong jars.
      const rest = words.filter((word) => !holdsWord(own, word));
      const wanted = rest.length > 0 ? rest : words;
      const found = batch.components.filter((_, line) =>
        wanted.every((word) => holdsWord(lines[line] ?? '', word)),
      );
      return rest.length === 0 || found.length > 0 ? [{ batch, found }] : [];
    });
  };
}
