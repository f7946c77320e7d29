import type { FormulaContent } from '@/domain/formula';

// Each save appends a mark of its own to the comment that it was based on, so a formula names
// every save that went into it, and its owner: "u0.1 u0.4 u0.9".

export const marksOf = ({ washComment }: Pick<FormulaContent, 'washComment'>) =>
  washComment.split(' ').filter(Boolean);

export const ownerOf = (mark: string) => Number(mark[1]);

/** What the users were told, against which the promises are checked. */
export function createLedger() {
  let lastMark = 0;
  return {
    newMark: (user: number) => `u${user}.${++lastMark}`,
    /** Saves that the app confirmed, and that must therefore survive. */
    owed: new Set<string>(),
    /** The last mark of each version that its owner saw, and deleted. */
    deletedVersions: new Set<string>(),
    saves: 0,
    hasBackup: false,
    wasRestored: false,
  };
}

export type Ledger = ReturnType<typeof createLedger>;
