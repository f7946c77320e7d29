import type { ClientFacts } from '@/core/domain/client/client-facts';
import type { FormulaContent } from '@/core/domain/formula/formula';

// Each save appends a mark of its own to the comment that it was based on, so a formula names
// every save that went into it, and their authors: "u0.1 u0.4 u1.9". A caution's mark is its id,
// which no other has, and a batch's or a client's mark is its uuid.

export const marksOf = ({ washComment }: Pick<FormulaContent, 'washComment'>) =>
  washComment.split(' ').filter(Boolean);

export const authorOf = (mark: string) => Number(mark[1]);

export const cautionMark = (id: number | string) => `caution ${id}`;

export const cautionMarksOf = ({ facts }: ClientFacts) =>
  facts.flatMap(({ field, value }) => (field === 'caution' ? cautionMark(value) : []));

/** What the users were told, against which the promises are checked. */
export function createLedger() {
  let lastNumber = 0;
  const marksByClient = new Map<string, string[]>();
  const owed = new Set<string>();
  const erased = new Set<string>();
  return {
    newNumber: () => ++lastNumber,
    /** Saves that the app confirmed, and that must therefore survive. */
    owed,
    erased,
    /** Says that these marks go if that client is erased. */
    tieToClient(uuid: string | null, marks: string[]) {
      if (uuid) marksByClient.set(uuid, [...(marksByClient.get(uuid) ?? []), ...marks]);
    },
    stillOwed() {
      const gone = new Set([...erased].flatMap((uuid) => marksByClient.get(uuid) ?? []));
      return [...owed].filter((mark) => !gone.has(mark));
    },
    /** The last mark of each version, and each caution, that a user saw and removed. */
    removed: new Set<string>(),
    /** By mark, the uid of the salon that the tablet was working for. */
    madeFor: new Map<string, string | undefined>(),
    /** By a salon's uid, that of the salon into which its records were brought. */
    broughtInto: new Map<string, string>(),
    saves: 0,
    hasBackup: false,
    wasRestored: false,
    wasShared: false,
    wasLeft: false,
  };
}

export type Ledger = ReturnType<typeof createLedger>;
