import { MAX_LISTED } from '@/core/contract/catalogue-files';
import type { Fault } from '@/core/contract/errors';
import { columnLetters } from '@/core/domain/catalogue/cells';
import type { MessageKey } from '@/core/i18n/keys';
import { ApiError } from '@server/platform/http/api-error';

const MAX_QUOTED_LENGTH = 300;
/** Fewer faults than this are listed one by one, even if they are all that a column has. */
const MIN_SHARED = 3;
/** Past this many, faults are only counted. */
const MAX_KEPT = 50_000;

/** Rows and columns count from 1. */
export type Place = Pick<Fault, 'sheet' | 'row' | 'column'>;
type Param = string | number;

/** `field` holds the place once more, as a spreadsheet writes it: `Products!C7`. */
function locate(fault: Fault, place: Place): Fault {
  const { sheet, row = '', column = 0 } = place;
  const field = [sheet, `${columnLetters(column)}${row}`].filter(Boolean).join('!');
  return { ...fault, ...place, ...(field && { field }) };
}

function faultWith(translationKey: MessageKey, param?: Param): Fault {
  if (param === undefined) return { translationKey };
  return { translationKey, param: String(param).slice(0, MAX_QUOTED_LENGTH) };
}

/** For a fault past which the file cannot be read. */
export function refuseFile(key: MessageKey, place: Place = {}, param?: Param): never {
  throw new ApiError('INVALID', locate(faultWith(key, param), place));
}

/** Gathers all that is wrong with a file, so that one round of corrections is enough. */
export interface Findings {
  notes: Fault[];
  /** For what is passed over or assumed, and stops nothing. */
  note: (key: MessageKey, place: Place, param?: Param) => void;
  /** These two return undefined, for a caller that has no value to give. */
  fail: (key: MessageKey, place: Place, param?: Param) => undefined;
  add: (fault: Fault, place: Place) => undefined;
  /** Tells how many cells make up a sheet's column, so that a fault of them all is one. */
  watch: (sheet: string | undefined, filledIn: (column: number) => number) => void;
  refuseIfFaulty: () => void;
}

export function createFindings(): Findings {
  const byColumnAndKey = new Map<string, { count: number; listed: [Fault, ...Fault[]] }>();
  const sheetsWatched = new Map<string | undefined, (column: number) => number>();
  let kept = 0;
  const notes: Fault[] = [];

  function refuseIfFaulty(): void {
    const faults = [...byColumnAndKey.values()].flatMap(({ count, listed }) => {
      const [{ sheet, column }] = listed;
      const filled = column && count >= MIN_SHARED ? sheetsWatched.get(sheet)?.(column) : undefined;
      return filled === count ? { ...listed[0], rows: count } : listed;
    });
    if (faults.length === 0) return;
    const sheets = [...new Set(faults.map(({ sheet }) => sheet))];
    const inReadingOrder = faults.toSorted(
      (one, other) =>
        sheets.indexOf(one.sheet) - sheets.indexOf(other.sheet) ||
        (one.row ?? 0) - (other.row ?? 0) ||
        (one.column ?? 0) - (other.column ?? 0),
    );
    throw new ApiError('INVALID', inReadingOrder.slice(0, MAX_LISTED));
  }

  function add(fault: Fault, place: Place): undefined {
    const key = [place.sheet, place.column, fault.translationKey].join('\n');
    const group = byColumnAndKey.get(key);
    if (!group) byColumnAndKey.set(key, { count: 1, listed: [locate(fault, place)] });
    else if (++group.count <= MAX_LISTED && ++kept <= MAX_KEPT)
      group.listed.push(locate(fault, place));
  }

  return {
    notes,
    note(key, place, param) {
      if (notes.length < MAX_LISTED) notes.push(locate(faultWith(key, param), place));
    },
    fail: (key, place, param) => add(faultWith(key, param), place),
    add,
    watch: (sheet, filledIn) => void sheetsWatched.set(sheet, filledIn),
    refuseIfFaulty,
  };
}
