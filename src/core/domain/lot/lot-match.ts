import { foldForSearch } from '../search';

/** Such as "Lot", "Lot no." or "Ch.-B.:". Only "Lot" may touch the number: LOTE7 may be lot E7. */
const HEADING =
  /^[^\p{L}\p{N}]*(?:lot(?!\p{L})|(?:lote|batch|charge|ch\W*b|los|seria|partia)(?=[\s.:#]|-nr))(?:[\s.-]*(?:no|nr|number)(?=[.:]|\s))?/u;

/**
 * What is left of a lot without case, punctuation, a leading "Lot" and leading zeros. It is empty
 * where no lot was noted. The server stores these keys, so a change here needs a migration.
 */
export function lotKeyOf(lot: string): string {
  return foldForSearch(lot)
    .replace(HEADING, '')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace(/^0+(?=.)/, '');
}

const LOOKALIKES: Record<string, string> = { o: '0', i: '1', l: '1', z: '2', s: '5', b: '8' };

/** A key as someone might misread it from a bottle, or pad its numbers. */
const blurred = (key: string): string =>
  key.replace(/[oilzsb]/g, (letter) => LOOKALIKES[letter] ?? letter);
const unpadded = (key: string): string => key.replace(/(?<!\d)0+(?=\d)/g, '');

/** Below this length, nearly every lot would be near. */
const SHORTEST_NEAR = 3;

/** One character is wrong, missing or extra, or two neighbours have changed places. */
function isOneSlipApart(short: string, long: string): boolean {
  let at = 0;
  while (at < short.length && short[at] === long[at]) at++;
  const [rest, longRest] = [short.slice(at), long.slice(at)];
  return (
    rest === longRest.slice(1) ||
    rest.slice(1) === longRest.slice(1) ||
    rest === longRest.charAt(1) + longRest.charAt(0) + longRest.slice(2)
  );
}

/** `none`: no lot was noted, so it may be the wanted one. `other`: it is another lot. */
export type LotMatch = 'exact' | 'near' | 'none' | 'other';

/** Compares two results of `lotKeyOf`. A near lot is one for a person to look at. */
export function matchLotKeys(wanted: string, noted: string): LotMatch {
  if (noted === '') return 'none';
  if (noted === wanted) return 'exact';
  if (blurred(noted) === blurred(wanted) || unpadded(noted) === unpadded(wanted)) return 'near';
  const [short, long] = wanted.length < noted.length ? [wanted, noted] : [noted, wanted];
  const isPart = short.length >= SHORTEST_NEAR && long.includes(short);
  return isPart || (long.length >= SHORTEST_NEAR && isOneSlipApart(short, long)) ? 'near' : 'other';
}

export const matchLots = (wanted: string, noted: string): LotMatch =>
  matchLotKeys(lotKeyOf(wanted), lotKeyOf(noted));
