import { referenceOf } from '../reference';

/** The salon's conflict copies, by the copy's uuid. */
export type Originals = ReadonlyMap<string, { originalUuid: string }>;

/** A conflict copy may have been printed while it still had its original's reference. */
export function printedReferencesOf(uuid: string, originals?: Originals): string[] {
  // A set visits what is added meanwhile, so this reaches the original of a copy's copy.
  const line = new Set([uuid]);
  for (const each of line) line.add(originals?.get(each)?.originalUuid ?? each);
  return [...line].map((each) => referenceOf(each));
}

/** Those references as a search reads them: in lower case, with and without the hyphen. */
export function searchableReferencesOf(uuid: string, originals?: Originals): string {
  const references = printedReferencesOf(uuid, originals).join(' ').toLowerCase();
  return `${references} ${references.replaceAll('-', '')}`;
}
