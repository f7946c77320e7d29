import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import type { DraftEditor } from '@/device/db/draft-editor';
import { PASSWORD } from '../../support/server';
import { RELEASES, type Release } from './releases';
import type { Fault, SimNetwork } from './sim-network';

export interface SimUser {
  id: number;
  uid: string;
  email: string;
}

/** The app's own session, store and sync code, on an IndexedDB in memory. */
export function createSimTablet(network: SimNetwork, firstRelease: Release) {
  let release = firstRelease;
  let app = RELEASES[release];
  const storage = { indexedDB: new IDBFactory(), IDBKeyRange };
  let clockOffsetMs = 0;
  let launches = 0;

  function launch() {
    const thisLaunch = ++launches;
    const stopIfClosed = () => {
      if (thisLaunch !== launches) throw new TypeError('The app was closed');
    };
    // No Web Locks, as over plain HTTP: a sync that is held up overlaps the next one.
    return app.createDevice({
      recordTypes: app.types,
      origin: 'http://tablet.invalid',
      storage,
      now: () => new Date(Date.now() + clockOffsetMs),
      async fetch(request) {
        stopIfClosed();
        const reply = await network.fetch(request);
        stopIfClosed();
        return reply;
      },
    });
  }

  let device = launch();
  /** The consultations on screen, by their user's uid. */
  const editors = new Map<string, DraftEditor>();
  /** Everybody who has ever signed in here. */
  const users = new Set<SimUser>();
  const storeOf = ({ uid }: SimUser) => device.accountStore(uid);

  /** Anything but a failed exchange is a bug, and fails the history. */
  async function syncThroughFaults(user: SimUser) {
    const { syncAccount, NoNetworkError, RefusalError } = app;
    await syncAccount(device, storeOf(user)).catch((error: unknown) => {
      if (!(error instanceof NoNetworkError || error instanceof RefusalError)) throw error;
    });
  }

  function restart() {
    editors.clear();
    device = launch();
  }

  return {
    get release() {
      return release;
    },
    get app() {
      return app;
    },
    editors,
    users,
    storeOf,
    now: () => device.now().toISOString(),
    setClock: (offsetMs: number) => void (clockOffsetMs = offsetMs),

    /** Signs in if the user has no login here. One that the server has ended is renewed on request. */
    async ensureLogin(user: SimUser, { renew }: { renew: boolean }) {
      users.add(user);
      const login = await storeOf(user).state.get('login');
      if (login && !(login.ended && renew)) return;
      await network.run([], () => app.signIn(device, { username: user.email, password: PASSWORD }));
    },

    sync: (user: SimUser, faults: Fault[] = []) =>
      network.run(faults, () => syncThroughFaults(user)),

    /** Offline: the server is not told. */
    async logOut(user: SimUser) {
      editors.delete(user.uid);
      await app.signOut(device, storeOf(user));
    },

    restart,

    /** Today's code takes over the same IndexedDB. */
    update() {
      if (release === 'today') return;
      for (const user of users) storeOf(user).close({ disableAutoOpen: false });
      release = 'today';
      app = RELEASES[release];
      restart();
    },
  };
}

export type SimTablet = ReturnType<typeof createSimTablet>;
