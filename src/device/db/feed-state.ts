import { RELEASE } from '@/core/release';
import type { AccountStore } from './account-store';
import type { FeedState } from './rows';

/** Changes whenever the app may have learnt a type or a field. */
export const readerOf = ({ types }: AccountStore): string =>
  [RELEASE, ...types.flatMap(({ type, schema }) => [type, ...Object.keys(schema.entries)])].join(
    ' ',
  );

const fromTheStart = (store: AccountStore): Omit<FeedState, 'epoch'> => ({
  cursor: undefined,
  isResyncing: true,
  readBy: readerOf(store),
  hasMetUnknown: false,
});

/** Undefined while signed out, when nothing from the server may be stored. */
export async function readFeedState(store: AccountStore): Promise<FeedState | undefined> {
  const login = await store.state.get('login');
  if (!login || login.isDeleted) return undefined;
  return (await store.state.get('feedState')) ?? { ...fromTheStart(store), epoch: 0 };
}

/** Whether the mirror has stayed as it was. A logout restarts the epoch, so the cursor counts too. */
export const isSameFeedState = (one: FeedState, other: FeedState | undefined): boolean =>
  other?.epoch === one.epoch && other.cursor === one.cursor;

export async function advanceFeedState(
  store: AccountStore,
  state: FeedState,
  change: Partial<FeedState> = {},
): Promise<void> {
  await store.state.set('feedState', { ...state, ...change, epoch: state.epoch + 1 });
}

/** Marks all rows unconfirmed, and has the next pull read the feed from its start. */
export async function startResync(store: AccountStore, feed: FeedState): Promise<void> {
  await store.records.where({ confirmed: 1 }).modify({ confirmed: 0 });
  await store.erasures.where({ confirmed: 1 }).modify({ confirmed: 0 });
  await advanceFeedState(store, feed, fromTheStart(store));
}
