import { once } from 'node:events';
import { request } from 'node:http';
import { IDEMPOTENCY_HEADER } from '@/core/contract/formulas';
import type { SimServer } from './sim-server';

export const FAULTS = [
  'dropRequest',
  'dropReply',
  'repeat',
  /** The device waits, and the request arrives at a later step. */
  'holdRequest',
  /** The server acts now, and the device hears of it at a later step. */
  'holdReply',
  /** The device gives up, and the request arrives at a later step all the same. */
  'lateRequest',
  'portalPage',
  'portalEmpty',
  'portal401',
  'portal403',
] as const;
export type Fault = (typeof FAULTS)[number] | 'none';

const PORTAL_REPLIES: Partial<Record<Fault, () => Response>> = {
  portalPage: () => new Response('<html>Welcome to our Wi-Fi</html>'),
  portalEmpty: () => new Response(''),
  portal401: () => Response.json({ error: 'Accept the terms first' }, { status: 401 }),
  portal403: () => new Response('Forbidden', { status: 403 }),
};

/** What every write to one record gets: the server's own fault, or a proxy's page. */
const JAM_REPLIES = {
  500: () =>
    Response.json(
      { code: 'INTERNAL', errorDataList: [{ translationKey: 'ERROR_INTERNAL' }] },
      { status: 500 },
    ),
  413: () => new Response('<html>Request Entity Too Large</html>', { status: 413 }),
};
export type Jam = keyof typeof JAM_REPLIES;

export interface Packet {
  method: string;
  path: string;
  headers: [string, string][];
  body: string | undefined;
}

interface Run {
  faults: Fault[];
  /** Of the requests that the server has answered. */
  answeredKeys: (string | null)[];
  /** Resolves when the run has ended, or is held up by the network. */
  untilQuiet: () => Promise<void>;
  signalHeld: () => void;
}

/** Over real HTTP. Node's `fetch` would double the cost of a history. */
async function exchange(origin: string, { path, method, headers, body }: Packet) {
  const outgoing = request(origin + path, { method, headers: Object.fromEntries(headers) });
  const [reply] = await once(outgoing.end(body), 'response');
  const chunks: Buffer[] = [];
  await once(
    reply.on('data', (chunk: Buffer) => chunks.push(chunk)),
    'end',
  );
  return new Response(Buffer.concat(chunks), { status: reply.statusCode });
}

const uuidWrittenBy = ({ path, body = '{}' }: Packet): string =>
  JSON.parse(body).uuid ?? /[?&]uuid=([\w-]+)/.exec(path)?.[1];

const lost = () => Promise.reject(new TypeError('Failed to fetch'));

/** One piece of work uses the network at a time, so that a history always plays out the same way. */
export function createSimNetwork(server: SimServer, inspect: (packet: Packet) => void) {
  const held: (() => Promise<unknown>)[] = [];
  const heldRuns = new Set<Run>();
  const jams = new Map<string, Jam>();
  let current: Run | undefined;
  let pageSize: number | undefined;

  async function deliver(packet: Packet) {
    const jam = jams.get(uuidWrittenBy(packet));
    return jam ? JAM_REPLIES[jam]() : exchange(server.running.url, packet);
  }

  function hold(run: Run) {
    return new Promise<void>((resume) => {
      heldRuns.add(run);
      held.push(() => {
        heldRuns.delete(run);
        current = run;
        const quiet = run.untilQuiet();
        resume();
        return quiet;
      });
      run.signalHeld();
    });
  }

  async function carry(packet: Packet, run: Run) {
    const fault = run.faults.shift() ?? 'none';
    const portalReply = PORTAL_REPLIES[fault];
    if (portalReply) return portalReply();
    if (fault === 'lateRequest') held.push(() => deliver(packet));
    if (fault === 'lateRequest' || fault === 'dropRequest') return lost();
    if (fault === 'holdRequest') await hold(run);
    if (fault === 'repeat') await deliver(packet);
    const reply = await deliver(packet);
    run.answeredKeys.push(new Headers(packet.headers).get(IDEMPOTENCY_HEADER));
    if (fault === 'holdReply') await hold(run);
    return fault === 'dropReply' ? lost() : reply;
  }

  async function simFetch(input: RequestInfo | URL) {
    const sent = input as Request;
    const run = current;
    const url = new URL(sent.url);
    if (pageSize) url.searchParams.set('pageSize', String(pageSize));
    const { pathname, search } = url;
    const body = (await sent.text()) || undefined;
    const packet = {
      method: sent.method,
      path: pathname + search,
      headers: [...sent.headers],
      body,
    };
    inspect(packet);
    // Nobody waits for a logout's request, so it would race with the next step.
    return run && !pathname.endsWith('/logout') ? carry(packet, run) : lost();
  }

  return {
    fetch: simFetch,
    /** By a record's uuid. */
    jams,

    /** Runs `work` with these faults, one for each request, until it ends or is held up. */
    async run(faults: Fault[], work: () => Promise<unknown>) {
      const run: Run = {
        faults: [...faults],
        answeredKeys: [],
        signalHeld: () => undefined,
        untilQuiet: () =>
          Promise.race([ended, new Promise<void>((resolve) => (run.signalHeld = resolve))]),
      };
      current = run;
      const ended = Promise.resolve()
        .then(work)
        .then(() => undefined);
      await run.untilQuiet();
      current = undefined;
    },

    /** Makes a short feed take several pages, so that faults fall between them. */
    setPageSize: (size: number | undefined) => void (pageSize = size),

    get heldCount() {
      return held.length;
    },

    /** The entries whose answers a tablet may store once the network lets its sync go on. */
    keysAnsweredUnderWay: () => [...heldRuns].flatMap(({ answeredKeys }) => answeredKeys),

    /** Lets one held message go on, out of order unless `pick` is 0. */
    async release(pick: number) {
      if (held.length > 0) await held.splice(pick % held.length, 1)[0]?.();
      current = undefined;
    },
  };
}

export type SimNetwork = ReturnType<typeof createSimNetwork>;
