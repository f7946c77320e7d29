import type { CrossTable, ScoreEdit } from '@/core/contract/scores';

const MAX_UNDO_STEPS = 200;

export type ScoreCell = Pick<ScoreEdit, 'productId' | 'indicatorId'>;
export type ScoreEntry = ScoreCell & { to: number };
type Step = ScoreEdit[];

export interface BookState {
  scoreOf: (cell: ScoreCell) => number;
  canUndo: boolean;
  canRedo: boolean;
  isUnsaved: boolean;
  /** Why saving has stopped. The unsaved scores stay until they are sent again or discarded. */
  failure?: { error: unknown };
}

/** The scores on screen: an edit shows at once, and is saved behind it, one step at a time. */
export interface ScoreBook {
  read: () => BookState;
  watch: (listener: () => void) => () => void;
  /** Takes a newer copy from the server. Unsaved scores stay on top of it. */
  load: (table: CrossTable) => void;
  enter: (entries: readonly ScoreEntry[]) => void;
  /** These two return a cell that they changed. */
  undo: () => ScoreCell | undefined;
  redo: () => ScoreCell | undefined;
  /** Waits for the saves that are under way. False where scores are left unsaved. */
  settle: () => Promise<boolean>;
  retry: () => void;
  /** Saves the unsaved scores over whatever the copy last loaded holds. */
  overwrite: () => void;
  discard: () => void;
}

const keyOf = ({ productId, indicatorId }: ScoreCell): string => `${productId}:${indicatorId}`;
const reversed = (step: Step): Step =>
  step.map((edit) => ({ ...edit, from: edit.to, to: edit.from }));

function readerOf({ products, indicators }: CrossTable): BookState['scoreOf'] {
  const rows = new Map(products.map(({ id, scores }) => [id, scores]));
  const columns = new Map(indicators.map(({ id }, index) => [id, index]));
  return (cell) => rows.get(cell.productId)?.[columns.get(cell.indicatorId) ?? -1] ?? 0;
}

export function createScoreBook(
  table: CrossTable,
  save: (edits: ScoreEdit[]) => Promise<unknown>,
): ScoreBook {
  const listeners = new Set<() => void>();
  const entered = new Map<string, number>();
  /** What has been saved since the last load. */
  const saved = new Map<string, number>();
  let loadedScore = readerOf(table);
  let unsaved: Step[] = [];
  let done: Step[] = [];
  let undone: Step[] = [];
  let failure: BookState['failure'];
  let isSaving = false;
  let saving = Promise.resolve();

  const scoreOf = (cell: ScoreCell): number =>
    entered.get(keyOf(cell)) ?? saved.get(keyOf(cell)) ?? loadedScore(cell);
  const describe = (): BookState => ({
    scoreOf,
    canUndo: done.length > 0,
    canRedo: undone.length > 0,
    isUnsaved: unsaved.length > 0,
    failure,
  });
  let state = describe();

  function announce(): void {
    state = describe();
    for (const listener of listeners) listener();
  }

  async function saveAll(): Promise<void> {
    isSaving = true;
    failure = undefined;
    try {
      for (let step = unsaved[0]; step; step = unsaved[0]) {
        await save(step);
        for (const edit of step) saved.set(keyOf(edit), edit.to);
        unsaved.shift();
      }
    } catch (error) {
      failure = { error };
    }
    isSaving = false;
    announce();
  }

  function show(step: Step): void {
    for (const edit of step) entered.set(keyOf(edit), edit.to);
  }

  /** Returns the step that it took, which leaves out what would change nothing. */
  function take(entries: readonly ScoreEntry[]): Step {
    const step = entries
      .map((entry) => ({ ...entry, from: scoreOf(entry) }))
      .filter(({ from, to }) => from !== to);
    show(step);
    if (step.length > 0) unsaved.push(step);
    return step;
  }

  function sendAndAnnounce(): void {
    if (!failure && !isSaving) saving = saveAll();
    announce();
  }

  function travel(source: Step[], target: Step[]): ScoreCell | undefined {
    const step = source.pop();
    if (!step) return undefined;
    target.push(reversed(step));
    take(reversed(step));
    sendAndAnnounce();
    return step[0];
  }

  function restart(steps: readonly Step[]): void {
    entered.clear();
    unsaved = [];
    failure = undefined;
    for (const step of steps) take(step);
    sendAndAnnounce();
  }

  return {
    read: () => state,
    watch(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    load(newer) {
      loadedScore = readerOf(newer);
      saved.clear();
      entered.clear();
      unsaved.forEach(show);
      announce();
    },
    enter(entries) {
      const step = take(entries);
      if (step.length === 0) return;
      done = [...done, step].slice(-MAX_UNDO_STEPS);
      undone = [];
      sendAndAnnounce();
    },
    undo: () => travel(done, undone),
    redo: () => travel(undone, done),
    settle: () => saving.then(() => unsaved.length === 0),
    retry() {
      failure = undefined;
      sendAndAnnounce();
    },
    overwrite: () => restart(unsaved),
    discard() {
      done = [];
      undone = [];
      restart([]);
    },
  };
}
