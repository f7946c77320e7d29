import { useRef, useState, type RefObject } from 'react';
import { MAX_SCORE_EDITS, type CrossTable } from '@/core/contract/scores';
import { parseScore } from '@/core/domain/catalogue/cells';
import { useLanguage } from '@/hooks/use-language';
import { notify } from '@/ui/notify';
import type { MatrixHandle } from '../kit/matrix';
import { clampPosition, type Position } from '../kit/matrix-keys';
import type { ScoreBook, ScoreCell } from './score-book';
import { fill, placePasted, rowsOf, type PlacedScore, type Selection } from './selection';

const ORIGIN = { row: 0, column: 0 };
const MAX_QUOTED_LENGTH = 40;

export interface Draft {
  text: string;
  /** Whether it is still the cell's own score, which the first key replaces. */
  isUntouched?: boolean;
}

/** What can be done to the rows and columns on screen, whether by key, pointer or button. */
export interface ScoreSheet {
  matrix: RefObject<MatrixHandle | null>;
  selection: Selection;
  last: Position;
  /** What is being typed into the active cell. */
  draft: Draft | undefined;
  setDraft: (draft: Draft | undefined) => void;
  /** Starts a draft from the active cell's score. */
  open: () => void;
  scoreAt: (position: Position) => number;
  select: (position: Position, options?: { extend: boolean }) => void;
  /** Enters the draft, if there is one. False where it is no score. */
  commit: (options?: { fillsSelection: boolean }) => boolean;
  clear: () => void;
  copy: () => string;
  paste: (text: string) => void;
  travel: (direction: 'undo' | 'redo') => void;
}

export function useScoreSheet(book: ScoreBook, { products, indicators }: CrossTable): ScoreSheet {
  const { t } = useLanguage();
  const matrix = useRef<MatrixHandle>(null);
  const [chosen, setChosen] = useState<Selection>({ anchor: ORIGIN, active: ORIGIN });
  const [draft, setDraft] = useState<Draft>();
  const last = { row: products.length - 1, column: indicators.length - 1 };
  const active = clampPosition(chosen.active, last);
  const selection = { anchor: clampPosition(chosen.anchor, last), active };

  const cellAt = ({ row, column }: Position): ScoreCell => ({
    productId: products[row]?.id ?? 0,
    indicatorId: indicators[column]?.id ?? 0,
  });
  const scoreAt = (position: Position): number => book.read().scoreOf(cellAt(position));
  const complain = (message: string): void => notify({ type: 'ERROR', message });
  const rejectText = (text: string): void =>
    complain(t('IMPORT_BAD_SCORE', { param: text.slice(0, MAX_QUOTED_LENGTH) }));

  const enter = (scores: PlacedScore[]): void => {
    if (scores.length > MAX_SCORE_EDITS) {
      return complain(t('SCORES_TOO_MANY_AT_ONCE', { count: MAX_SCORE_EDITS }));
    }
    book.enter(scores.map((placed) => ({ ...cellAt(placed), to: placed.score })));
  };

  const select: ScoreSheet['select'] = (target, options) => {
    const position = clampPosition(target, last);
    setChosen({ anchor: options?.extend ? selection.anchor : position, active: position });
    matrix.current?.moveTo(position);
  };

  return {
    matrix,
    selection,
    last,
    draft,
    setDraft,
    scoreAt,
    select,
    open: () => setDraft({ text: String(scoreAt(active)), isUntouched: true }),
    commit(options) {
      if (draft === undefined) return true;
      const score = draft.text.trim() === '' ? 0 : parseScore(draft.text);
      if (score === undefined) {
        rejectText(draft.text);
        return false;
      }
      enter(options?.fillsSelection ? fill(selection, score) : [{ ...active, score }]);
      setDraft(undefined);
      return true;
    },
    clear: () => enter(fill(selection, 0)),
    copy: () =>
      rowsOf(selection)
        .map((row) => row.map(scoreAt).join('\t'))
        .join('\n'),
    paste(text) {
      const pasted = placePasted(text, selection, last);
      if ('badText' in pasted) rejectText(pasted.badText);
      else if ('overflows' in pasted) complain(t('SCORES_PASTE_OVERFLOWS'));
      else enter(pasted.scores);
    },
    travel(direction) {
      const cell = book[direction]();
      const row = products.findIndex(({ id }) => id === cell?.productId);
      const column = indicators.findIndex(({ id }) => id === cell?.indicatorId);
      if (row >= 0 && column >= 0) select({ row, column });
    },
  };
}
