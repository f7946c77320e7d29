import { decodeJwt } from 'jose';
import { authorOf, createLedger } from './ledger';
import { createSimNetwork, type Packet } from './sim-network';
import type { SimServer } from './sim-server';
import { createSimTablet } from './sim-tablet';
import { TABLETS, USERS } from './steps';

/** New users and tablets for one history. */
export async function createWorld(server: SimServer) {
  const users: Awaited<ReturnType<SimServer['addConsultant']>>[] = [];
  while (users.length < USERS) users.push(await server.addConsultant());
  const ledger = createLedger();
  const sentUnderWrongLogin: string[] = [];

  function inspect({ headers, body = '' }: Packet) {
    // After a restore, she may send again what a colleague wrote.
    if (ledger.wasShared && ledger.wasRestored) return;
    const token = new Headers(headers).get('Authorization')?.replace('Bearer ', '');
    const sender = token && decodeJwt(token).uid;
    const mark = body.match(/\bu\d\.\d+\b/g)?.at(-1);
    if (mark && users[authorOf(mark)].uid !== sender) sentUnderWrongLogin.push(mark);
  }

  const network = createSimNetwork(server, inspect);
  const tablets = Array.from({ length: TABLETS }, () => createSimTablet(network));

  return { server, users, network, tablets, ledger, sentUnderWrongLogin };
}

export type World = Awaited<ReturnType<typeof createWorld>>;
