import { printedReferencesOf, type Originals } from '@/core/domain/formula/printed-references';
import { lotKeyOf, matchLotKeys, type LotMatch } from '@/core/domain/lot/lot-match';
import {
  holdsWord,
  searchKeyOf,
  searchWords,
  withoutHeading,
  type SearchWord,
} from '@/core/domain/search';
import { remembering } from '@/core/remembering';
import type { ListedJar } from '@/device/db/lists';
import type { CorrectedComponent } from '@/device/db/lot-corrections';

export type Component = CorrectedComponent;
type Searchable = Pick<
  ListedJar,
  'formulaUuid' | 'clientUuid' | 'components' | 'number' | 'mixedOn'
>;

export interface Filters {
  text?: string;
  productId?: number;
  lot?: string;
  /** The first and the last day of mixing. */
  from?: string;
  to?: string;
}

export interface Hit<Batch> {
  batch: Batch;
  /** The components that the filters name. */
  found: Component[];
  match: Exclude<LotMatch, 'other'>;
}

interface Names {
  /** Today's name in the consultant's language. A batch keeps the one on its label. */
  ofProduct: (id: number) => string;
  ofClient: (uuid: string | null) => string;
  /** What every jar's card says beside its number. */
  heading?: string;
}

interface Line {
  component: Component;
  names: string;
  lotKey: string;
  /** What a corrected lot was first typed as. */
  formerKey: string;
}

/** One way to read the typed text: some words, and perhaps a lot among them. */
interface Reading {
  words: SearchWord[];
  lotKey?: string;
  mayBeNear?: boolean;
}

const BEST_FIRST = ['exact', 'near', 'none', 'other'] as const;
const bestOf = (matches: LotMatch[]): LotMatch =>
  BEST_FIRST.find((match) => matches.includes(match)) ?? 'other';
const worstOf = (matches: LotMatch[]): LotMatch =>
  BEST_FIRST.findLast((match) => matches.includes(match)) ?? 'exact';

const bare = (text: string): string => searchKeyOf(text).replace(/[^\p{L}\p{N}\n]/gu, '');
const bareCode = (code: string): string => code.toLowerCase().replaceAll('-', '');

/** As in "Lot no. RT 77". */
const LONGEST_LOT_IN_WORDS = 4;
/** A jar's number begins with its day, which says nothing about a lot such as 2612. */
const DAY_DIGITS = 6;
const JAR_NUMBER = /^\d{6}-\w{4}/;

function readingsOf(text: string, heading: string): Reading[] {
  const wordsIn = (tokens: string[]): SearchWord[] =>
    withoutHeading(searchWords(tokens.join(' ')), heading)
      .map((word) => word.map(bare).filter(Boolean))
      .filter((word) => word.length > 0);
  const tokens = text.split(/\s+/).filter(Boolean);
  const withLot = tokens.flatMap((token, start) =>
    tokens.slice(start, start + LONGEST_LOT_IN_WORDS).map((_, more) => ({
      words: wordsIn(tokens.toSpliced(start, more + 1)),
      lotKey: lotKeyOf(tokens.slice(start, start + more + 1).join(' ')),
      mayBeNear: more === 0 && /\d/.test(token) && !JAR_NUMBER.test(token),
    })),
  );
  return [{ words: wordsIn(tokens) }, ...withLot.filter(({ lotKey }) => lotKey !== '')];
}

/** A lot that was corrected away stays near, in case the correction is the mistake. */
function matchLot(wanted: string, { lotKey, formerKey }: Line): LotMatch {
  return bestOf([matchLotKeys(wanted, lotKey), formerKey === wanted ? 'near' : 'other']);
}

function matchReading({ words, lotKey, mayBeNear }: Reading, line: Line): LotMatch {
  if (!words.every((word) => holdsWord(line.names, word))) return 'other';
  const match = lotKey === undefined ? 'exact' : matchLot(lotKey, line);
  return match === 'exact' || (match === 'near' && mayBeNear) ? match : 'other';
}

/** Finds jars by product, lot and period, and by a text that may also name a client or a number. */
export function createBatchSearch<Batch extends Searchable>(
  batches: readonly Batch[],
  names: Names,
  originals?: Originals,
): (filters: Filters) => Hit<Batch>[] {
  // Names and lots recur in many jars, so each is folded once.
  const [bareName, keyOfLot] = [remembering(bare), remembering(lotKeyOf)];
  const productName = remembering((id: number) => bare(names.ofProduct(id)));
  const indexOf = (batch: Batch): { batch: Batch; number: string; own: string; lines: Line[] } => ({
    batch,
    number: bareCode(batch.number),
    own: [
      bareCode(batch.number.slice(DAY_DIGITS)),
      ...printedReferencesOf(batch.formulaUuid, originals).map(bareCode),
      bareName(names.ofClient(batch.clientUuid)),
    ].join('\n'),
    lines: batch.components.map((component) => ({
      component,
      names: `${bareName(component.name)}\n${productName(component.productId)}`,
      lotKey: keyOfLot(component.lot),
      formerKey: keyOfLot(component.originalLot ?? ''),
    })),
  });
  let index: ReturnType<typeof indexOf>[] | undefined;

  return ({ text = '', productId, lot = '', from, to }) => {
    const isInPeriod = ({ mixedOn }: Batch): boolean =>
      (!from || mixedOn >= from) && (!to || mixedOn <= to);
    const wantedLot = lotKeyOf(lot);
    const asksForComponent = productId !== undefined || wantedLot !== '';
    if (!asksForComponent && text.trim() === '') {
      return batches.filter(isInPeriod).map((batch) => ({ batch, found: [], match: 'exact' }));
    }
    const readings = readingsOf(text, names.heading ?? '');
    index ??= batches.map(indexOf);
    return index.flatMap(({ batch, number, own, lines }): Hit<Batch>[] => {
      if (!isInPeriod(batch)) return [];
      const isOwn = (word: SearchWord): boolean =>
        holdsWord(own, word) ||
        word.some((each) => each.length > DAY_DIGITS && number.includes(each));
      const left = readings.map((each) => ({
        ...each,
        words: each.words.filter((word) => !isOwn(word)),
      }));
      if (!asksForComponent && left[0]?.words.length === 0)
        return [{ batch, found: [], match: 'exact' }];

      // A product and a lot must meet in one component, or a recall would name the wrong jars.
      const matches = lines.map((line) =>
        worstOf([
          (productId ?? line.component.productId) === line.component.productId ? 'exact' : 'other',
          wantedLot === '' ? 'exact' : matchLot(wantedLot, line),
          bestOf(left.map((reading) => matchReading(reading, line))),
        ]),
      );
      const match = bestOf(matches);
      const found = batch.components.filter((_, line) => matches[line] === match);
      return match === 'other' ? [] : [{ batch, found, match }];
    });
  };
}
