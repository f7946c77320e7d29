import { decodeJwt } from 'jose';
import { createLedger } from './ledger';
import { authorOf, versionOf } from './marks';
import type { Release } from './releases';
import { createSimNetwork, type Packet } from './sim-network';
import type { SimServer } from './sim-server';
import { createSimTablet } from './sim-tablet';
import { LAST_TABLET, TABLETS, USERS } from './steps';

export interface Seat {
  tablet: number;
  user: number;
}

/** New users and tablets for one history. */
export async function createWorld(server: SimServer, behind: Release) {
  const users: Awaited<ReturnType<SimServer['addConsultant']>>[] = [];
  while (users.length < USERS) users.push(await server.addConsultant());
  const ledger = createLedger();
  const sentUnderWrongLogin: string[] = [];

  function inspect({ headers, body = '' }: Packet) {
    // After a restore, a user may send again what a colleague wrote.
    if (ledger.wasShared && ledger.wasRestored) return;
    const mark = versionOf(body);
    if (!mark) return;
    const token = new Headers(headers).get('Authorization')?.replace('Bearer ', '');
    const sender = token && decodeJwt(token).uid;
    if (users[authorOf(mark)].uid !== sender) sentUnderWrongLogin.push(mark);
  }

  const network = createSimNetwork(server, inspect);
  const tablets = Array.from({ length: TABLETS }, (_, index) =>
    createSimTablet(network, index === LAST_TABLET ? behind : 'today'),
  );

  return { server, users, network, tablets, ledger, behind, sentUnderWrongLogin };
}

export type World = Awaited<ReturnType<typeof createWorld>>;
