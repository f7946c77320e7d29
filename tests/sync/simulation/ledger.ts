import type { CardMerge } from '@/core/domain/client/card-merge';
import type { Fields } from '@/core/records/define-record';

/** A record was made from a version of another, as a jar is from a formula. */
interface Naming {
  /** The record's uuid, or its own version where it has versions. */
  by: string;
  field: string;
  version: string;
}

/** What the users were told, against which the promises are checked. */
export function createLedger() {
  let lastNumber = 0;
  const ties = new Map<string, string[]>();
  const owed = new Set<string>();
  const givenUp = new Set<string>();
  /** What was given up, and all that went with it. */
  function gone() {
    const marks = new Set(givenUp);
    for (const uuid of marks) for (const mark of ties.get(uuid) ?? []) marks.add(mark);
    return marks;
  }
  return {
    newNumber: () => ++lastNumber,
    /** Saves that the app confirmed, and that must therefore survive. */
    owed,
    /** The clients that a user erased, and the merging records that a user or a join deleted. */
    givenUp,
    /** Says that these marks go if that record does. */
    tie(uuid: string, marks: string[]) {
      ties.set(uuid, [...(ties.get(uuid) ?? []), ...marks]);
    },
    gone,
    stillOwed() {
      const excused = gone();
      return [...owed].filter((mark) => !excused.has(mark));
    },
    /** Each merge of two cards that a tablet confirmed, with its record's uuid. */
    merges: [] as (CardMerge & { uuid: string })[],
    /** The clients whose erasure must reach the server. */
    erased: new Set<string>(),
    /** Each version, fact and merging record that a user saw and removed. */
    removed: new Set<string>(),
    /** The marks in the entries that a user discarded. */
    discarded: new Set<string>(),
    /** The records whose entries the server may rightly refuse. */
    contested: new Set<string>(),
    /** By version, the whole content that it must have. */
    written: new Map<string, Fields>(),
    namings: new Set<Naming>(),
    /** The versions that a restore may have taken from the server. */
    beforeRestore: new Set<string>(),
    /** By a merging record's uuid, its number, since uuids and times differ from run to run. */
    numbers: new Map<string, number>(),
    /** The records that were given to a client later. */
    given: new Set<string>(),
    /** By mark, the uid of the salon that the tablet was working for. */
    madeFor: new Map<string, string | undefined>(),
    /** By a salon's uid, that of the salon into which its records were brought. */
    broughtInto: new Map<string, string>(),
    formulaSaves: 0,
    hasBackup: false,
    wasRestored: false,
    wasShared: false,
    wasLeft: false,
    wasImported: false,
  };
}

export type Ledger = ReturnType<typeof createLedger>;
