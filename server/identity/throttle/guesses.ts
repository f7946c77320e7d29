import type { Db, Tx } from '@server/platform/db/tables';
import type { Services } from '@server/platform/services';
import { keyPart, raiseCounters, readCounter, requireBelow, type Counter } from './counters';
import { inHashingTurn } from './hashing-turn';
import { networkOf } from './network';

/** Wrong guesses in one window. */
export const GUESS_LIMITS = {
  /** At one account from one address. */
  pair: 10,
  /** From one address, at any accounts. */
  address: 100,
  /** At one account, from any addresses. It only tightens `pair`, so it locks no owner out. */
  account: 30,
  tightenedPair: 2,
};

interface Guess {
  secret: 'password' | 'link' | 'setUp';
  username: string;
  address: string;
}

type Counters = Record<'pair' | 'address' | 'account', Counter>;

const accountKey = ({ secret, username }: Omit<Guess, 'address'>): string =>
  `${secret}:account:${keyPart(username)}`;

async function admit(db: Db, guess: Guess, now: Date): Promise<Counters> {
  const network = keyPart(networkOf(guess.address));
  const account = await readCounter(db, accountKey(guess), now);
  const pair = await readCounter(db, `${account.key}:${network}`, now);
  const address = await readCounter(db, `${guess.secret}:address:${network}`, now);
  const isBesieged = account.count >= GUESS_LIMITS.account;
  requireBelow(isBesieged ? GUESS_LIMITS.tightenedPair : GUESS_LIMITS.pair, pair, now);
  requireBelow(GUESS_LIMITS.address, address, now);
  return { pair, address, account };
}

/** Resolves with whether the guess is right, or refuses with 429. Only a wrong one is counted. */
export async function throttleGuess(
  services: Services,
  guess: Guess,
  check: () => Promise<boolean>,
): Promise<boolean> {
  const { db, write, now } = services;
  const isRight = await inHashingTurn({ services, address: guess.address }, async () => {
    // At its turn, so that a burst is not hashed once its first guesses have reached the limit.
    await admit(db, guess, now());
    return check();
  });
  // Checked again under the write lock: parallel guesses must not get past the limit.
  await write(null, async (tx) => {
    const counters = await admit(tx, guess, now());
    if (isRight) await tx.deleteFrom('throttles').where('key', '=', counters.pair.key).execute();
    else await raiseCounters(tx, Object.values(counters));
  });
  return isRight;
}

/** Setting a new password lifts the throttle from wrong guesses at the old one. */
export async function forgetGuesses(tx: Tx, username: string): Promise<void> {
  const prefix = accountKey({ secret: 'password', username });
  await tx.deleteFrom('throttles').where('key', 'like', `${prefix}%`).execute();
}
