import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import type { PostedProduct } from '@/core/contract/products';
import { StoredUsageSchema, type StoredUsage } from '@/core/contract/safety';
import { compositionOf, readComposition } from '@/core/domain/catalogue/composition';
import { listNames } from '@/core/domain/catalogue/ingredient-list';

type PostedUsage = NonNullable<PostedProduct['usage']>;

export function parseUsage(json: string): StoredUsage {
  const usage = v.parse(StoredUsageSchema, JSON.parse(json));
  return { ...usage, composition: compositionOf(usage) };
}

/**
 * The text and the composition say the same, so the one that a save changes sets the other. A
 * caller that knows only the text sends it back unchanged, and the percentages stay. If such a
 * caller copies a product and rewrites the text, the two disagree, and the text wins.
 */
function ingredientsAfter(
  stored: StoredUsage,
  { inci = stored.inci, composition = stored.composition }: PostedUsage,
): Pick<StoredUsage, 'inci' | 'composition'> {
  const isSame = isDeepStrictEqual(composition, stored.composition);
  if (inci === stored.inci) return { inci: isSame ? inci : listNames(composition), composition };
  const read = readComposition(inci);
  const agrees = inci === listNames(composition) || listNames(read) === listNames(composition);
  return { inci, composition: agrees && !isSame ? composition : read };
}

export function usageAfter(stored: StoredUsage, posted: PostedUsage): StoredUsage {
  const density = posted.density === undefined ? stored.density : (posted.density ?? 1);
  return { ...stored, ...posted, ...ingredientsAfter(stored, posted), density };
}
