import { useEffect, useState, useSyncExternalStore, type DependencyList } from 'react';
import { observable, type Observable } from '@/core/observable';
import { follow } from './follow';

type LiveState<Value> =
  { status: 'loading' } | { status: 'ready'; value: Value } | { status: 'failed'; error: unknown };

export interface Live<Value> extends Observable<LiveState<Value>> {
  /** Reads the stores now. Resolves once the value reflects them. */
  refresh: () => Promise<void>;
}

interface LiveOptions<Key, Value> {
  /** A cheap Dexie query that says what the value depends on. Its result must survive JSON. */
  watch: () => Promise<Key>;
  /** Runs only when that result changes, so that the value keeps its identity otherwise. */
  load: (key: Key) => Value | Promise<Value>;
}

/** A value that follows the stores from its first use, whichever tab or worker writes to them. */
export function live<Key, Value>({ watch, load }: LiveOptions<Key, Value>): Live<Value> {
  const state = observable<LiveState<Value>>({ status: 'loading' });
  let loadedKey: string | undefined;
  let queue = Promise.resolve();
  let isWatching = false;

  function fail(error: unknown): void {
    // The last good value stays on screen.
    if (state.get().status !== 'ready') state.set({ status: 'failed', error });
  }

  function take(readKey: () => Key | Promise<Key>): Promise<void> {
    queue = queue
      .then(async () => {
        const key = await readKey();
        const serialised = JSON.stringify([key]);
        if (serialised === loadedKey) return;
        state.set({ status: 'ready', value: await load(key) });
        loadedKey = serialised;
      })
      .catch(fail);
    return queue;
  }

  function startWatching(): void {
    isWatching = true;
    follow(watch, (key) => void take(() => key), fail);
  }

  return {
    get: state.get,
    subscribe(listener) {
      if (!isWatching) startWatching();
      return state.subscribe(listener);
    },
    refresh: () => take(watch),
  };
}

/** Starts to follow the stores. Resolves once the first reading has ended, well or not. */
export function firstReading(source: Live<unknown>): Promise<void> {
  return new Promise((resolve) => void source.subscribe(resolve));
}

export function useObservable<Value>({ subscribe, get }: Observable<Value>): Value {
  return useSyncExternalStore(subscribe, get);
}

function valueIn<Value>(state: LiveState<Value>): Value | undefined {
  if (state.status === 'failed') throw state.error;
  return state.status === 'ready' ? state.value : undefined;
}

/** Undefined while it first loads. A failure to load it goes to the nearest error boundary. */
export function useLive<Value>(source: Live<Value>): Value | undefined {
  return valueIn(useObservable(source));
}

/** The same for one component's query. When `deps` change, the last answer stays until the next. */
export function useLiveQuery<Value>(
  query: () => Promise<Value>,
  deps: DependencyList,
): Value | undefined {
  const [state, setState] = useState<LiveState<Value>>({ status: 'loading' });
  useEffect(() => {
    let hasAnswered = false;
    return follow(
      query,
      (value) => {
        hasAnswered = true;
        setState({ status: 'ready', value });
      },
      (error) => {
        if (!hasAnswered) setState({ status: 'failed', error });
      },
    );
    // oxlint-disable-next-line react/exhaustive-deps -- the caller lists what its query uses
  }, deps);
  return valueIn(state);
}
