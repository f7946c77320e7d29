import { expect, test, vi } from 'vitest';
import type { CrossTable, ScoreEdit } from '@/core/contract/scores';
import { createScoreBook } from './score-book';

const cell = { productId: 1, indicatorId: 7 };
const tableWith = (score: number): CrossTable => ({
  products: [{ id: 1, name: 'Aloe', enabled: true, kind: 'ACTIVE', scores: [score] }],
  indicators: [{ id: 7, name: 'Acne', enabled: true, category: 'DISEASE' }],
});

function open(score: number) {
  const server = { score, isReachable: true, losesReply: false };
  const book = createScoreBook(tableWith(score), async (edits: ScoreEdit[]) => {
    for (const { from, to } of edits) {
      if (!server.isReachable || ![from, to].includes(server.score)) throw new Error('refused');
      server.score = to;
    }
    if (server.losesReply) throw new Error('no reply');
  });
  const saved = () => vi.waitUntil(() => !book.read().isUnsaved, { interval: 1 });
  const failed = () => vi.waitUntil(() => book.read().failure, { interval: 1 });
  return { server, book, saved, failed };
}

test('shows an edit at once, and saves edits, undos and redos in order', async () => {
  const { server, book, saved } = open(1);
  book.enter([{ ...cell, to: 2 }]);
  book.enter([{ ...cell, to: 3 }]);
  book.undo();
  book.undo();
  book.redo();
  expect(book.read().scoreOf(cell)).toBe(2);
  await saved();
  expect(server.score).toBe(2);
  book.enter([{ ...cell, to: 5 }]);
  expect(book.read().canRedo).toBe(false);
});

test('takes no step for a score that stays the same', () => {
  const { book } = open(1);
  book.enter([{ ...cell, to: 1 }]);
  expect(book.read()).toMatchObject({ canUndo: false, isUnsaved: false });
});

test.each([{ isReachable: false }, { losesReply: true }])('goes on after %o', async (fault) => {
  const { server, book, saved, failed } = open(1);
  Object.assign(server, fault);
  book.enter([{ ...cell, to: 2 }]);
  await failed();
  book.enter([{ ...cell, to: 3 }]);
  Object.assign(server, { isReachable: true, losesReply: false });
  book.retry();
  await saved();
  expect(server.score).toBe(3);
});

test.each([
  ['overwrite', 2],
  ['discard', 9],
] as const)('after a rival change, %s leaves %i', async (choice, result) => {
  const { server, book, saved, failed } = open(1);
  server.score = 9;
  book.enter([{ ...cell, to: 2 }]);
  await failed();
  book.load(tableWith(9));
  expect(book.read().scoreOf(cell)).toBe(2);
  book[choice]();
  await saved();
  expect([server.score, book.read().scoreOf(cell)]).toEqual([result, result]);
});

test('settles once every edit is saved, and a discard needs no server to keep what was', async () => {
  const { server, book } = open(1);
  book.enter([{ ...cell, to: 2 }]);
  book.enter([{ ...cell, to: 3 }]);
  expect([await book.settle(), server.score]).toEqual([true, 3]);

  server.isReachable = false;
  book.enter([{ ...cell, to: 4 }]);
  expect(await book.settle()).toBe(false);
  book.discard();
  expect([await book.settle(), book.read().scoreOf(cell)]).toEqual([true, 3]);
});
