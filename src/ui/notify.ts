import { observable, type Observable } from '@/core/observable';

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

const board = observable<Board>({ notices: [], outlets: [] });
let lastId = 0;

const update = (change: Partial<Board>): void => board.set({ ...board.get(), ...change });

export const noticeBoard: Observable<Board> = board;

export function addOutlet(outlet: string): () => void {
  update({ outlets: [...board.get().outlets, outlet] });
  return () => update({ outlets: board.get().outlets.filter((other) => other !== outlet) });
}

export function dismiss(id: number): void {
  update({ notices: board.get().notices.filter((notice) => notice.id !== id) });
}

export function notify(notice: Notice): void {
  const id = ++lastId;
  const others = board.get().notices.filter(({ message }) => message !== notice.message);
  update({ notices: [...others, { ...notice, id }].slice(-MAX_SHOWN) });
  const { seconds = LIFETIME_SECONDS } = notice;
  if (seconds > 0) setTimeout(() => dismiss(id), seconds * 1000);
}
