import { setImmediate } from 'node:timers/promises';
import type { Transact } from './connection';
import { asMembers, type Member } from './member';
import type { Tx } from './tables';

const MAX_ROUND_SIZE = 64;
/** One round can work while the other waits for the database. More would only make them smaller. */
const LANES = 2;

interface Locking extends Member {
  lock: number;
}

/** The second change under a lock goes in the second group, and so on. */
function groupsOf(members: Locking[]): Member[][] {
  const groups: Member[][] = [];
  const seen = new Map<number, number>();
  for (const member of members) {
    const place = seen.get(member.lock) ?? 0;
    seen.set(member.lock, place + 1);
    (groups[place] ??= []).push(member);
  }
  return groups;
}

const MEMBER_FAILED = new Error('A change failed beside others');

async function runAll(tx: Tx, group: Member[]): Promise<(() => void)[]> {
  const outcomes = await Promise.allSettled(group.map(({ run }) => run(tx)));
  return outcomes.map((outcome) => {
    if (outcome.status === 'rejected') throw MEMBER_FAILED;
    return outcome.value;
  });
}

/**
 * Runs changes that hold different locks at once in one transaction, where they share their
 * `batched` statements. If one fails, all are undone and run again alone, so a change must do
 * nothing outside the database. None is answered before it has committed.
 */
export function createSideBySide(transact: {
  alone: Transact;
  together: Transact;
}): (lock: number) => Transact {
  const waiting: Locking[] = [];
  let busyLanes = 0;

  const commitAlone = ({ run, reject }: Member): Promise<void> =>
    transact.alone(run).then((answer) => answer(), reject);

  async function commit(group: Member[]): Promise<void> {
    // No lane waits for a lone change, which may have to wait long for its lock.
    if (group.length === 1) return void group.map(commitAlone);
    try {
      for (const answer of await transact.together((tx) => runAll(tx, group))) answer();
    } catch (error) {
      // Any other failure may be that of the commit, which a second try could then repeat.
      if (error === MEMBER_FAILED) void group.map(commitAlone);
      else for (const { reject } of group) reject(error);
    }
  }

  async function drain(): Promise<void> {
    busyLanes++;
    while (waiting.length > 0) {
      await setImmediate();
      await Promise.all(groupsOf(waiting.splice(0, MAX_ROUND_SIZE)).map(commit));
    }
    busyLanes--;
  }

  return (lock) =>
    asMembers((member) => {
      waiting.push({ ...member, lock });
      if (busyLanes < LANES) void drain();
    });
}
