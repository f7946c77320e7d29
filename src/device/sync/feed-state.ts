import type { AccountStore } from '@/device/db/account-store';
import type { FeedState } from '@/device/db/rows';

/** Undefined while signed out, when nothing from the server may be stored. */
export async function readFeedState(store: AccountStore): Promise<FeedState | undefined> {
  if (!(await store.state.get('login'))) return undefined;
  return (await store.state.get('feed')) ?? { cursor: undefined, comparing: true, epoch: 0 };
}

export async function advanceFeedState(
  store: AccountStore,
  state: FeedState,
  change: Partial<FeedState> = {},
): Promise<void> {
  await store.state.set('feed', { ...state, ...change, epoch: state.epoch + 1 });
}
