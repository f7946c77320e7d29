const LIFETIME_SECONDS = 5;
const MAX_SHOWN = 3;

interface Notice {
  type: 'INFO' | 'SUCCESS' | 'ERROR';
  /** Already translated. */
  message: string;
  /** With 0 or less it stays until it is dismissed. */
  seconds?: number;
}

interface Board {
  notices: readonly (Notice & { id: number })[];
  /** The places that can show notices, oldest first. The last one does. */
  outlets: readonly string[];
}

let board: Board = { notices: [], outlets: [] };
let lastId = 0;
const listeners = new Set<() => void>();

function update(change: Partial<Board>): void {
  board = { ...board, ...change };
  for (const listener of listeners) listener();
}

export const readBoard = (): Board => board;

export function watchBoard(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function addOutlet(outlet: string): () => void {
  update({ outlets: [...board.outlets, outlet] });
  return () => update({ outlets: board.outlets.filter((other) => other !== outlet) });
}

export function dismiss(id: number): void {
  update({ notices: board.notices.filter((notice) => notice.id !== id) });
}

export function notify(notice: Notice): void {
  const id = ++lastId;
  const others = board.notices.filter(({ message }) => message !== notice.message);
  update({ notices: [...others, { ...notice, id }].slice(-MAX_SHOWN) });
  const { seconds = LIFETIME_SECONDS } = notice;
  if (seconds > 0) setTimeout(() => dismiss(id), seconds * 1000);
}
