import { setImmediate } from 'node:timers/promises';
import { CompiledQuery } from 'kysely';
import type { Transact } from './connection';
import type { Db, Tx } from './tables';

/** A group runs without a pause, so this bounds how long it keeps other requests waiting. */
const MAX_GROUP_SIZE = 64;

const SAVEPOINT = CompiledQuery.raw('savepoint member');
const UNDO = CompiledQuery.raw('rollback to member');
const RELEASE = CompiledQuery.raw('release member');

/** A change that waits to share a commit with others. */
interface Member {
  /** Resolves with what to tell its caller once the group has committed. */
  run: (tx: Tx) => Promise<() => void>;
  reject: (error: unknown) => void;
}

async function runApart(tx: Tx, { run, reject }: Member): Promise<() => void> {
  await tx.executeQuery(SAVEPOINT);
  const answer = await run(tx).catch(async (error: unknown) => {
    // After an error such as a full disk, SQLite has undone the whole group already.
    await tx.executeQuery(UNDO).catch(() => Promise.reject(error));
    return () => reject(error);
  });
  await tx.executeQuery(RELEASE);
  return answer;
}

async function commitGroup(writer: Db, group: Member[]): Promise<void> {
  try {
    const answers: (() => void)[] = [];
    await writer.transaction().execute(async (tx) => {
      for (const member of group) answers.push(await runApart(tx, member));
    });
    for (const answer of answers) answer();
  } catch (error) {
    for (const { reject } of group) reject(error);
  }
}

/**
 * Most of a short write's time is the wait for the disk, so writes that arrive together share one
 * commit. Each still succeeds or fails alone, and none is answered before it is on the disk.
 */
export function createGroupCommit(writer: Db): Transact {
  const waiting: Member[] = [];
  let isDraining = false;

  async function drain(): Promise<void> {
    isDraining = true;
    while (waiting.length > 0) {
      // Node accepts one connection in each turn of its loop. With one turn for a whole group, a
      // tablet that connects would wait until the others had sent everything.
      for (let turn = 0; turn < Math.min(waiting.length, MAX_GROUP_SIZE); turn++)
        await setImmediate();
      await commitGroup(writer, waiting.splice(0, MAX_GROUP_SIZE));
    }
    isDraining = false;
  }

  return (change) =>
    new Promise((resolve, reject) => {
      const run: Member['run'] = async (tx) => {
        const result = await change(tx);
        return () => resolve(result);
      };
      waiting.push({ run, reject });
      if (!isDraining) void drain();
    });
}
