import { decodeJwt } from 'jose';
import { createLedger, ownerOf } from './ledger';
import { createSimNetwork, type Packet } from './sim-network';
import type { SimServer } from './sim-server';
import { createSimTablet } from './sim-tablet';
import { TABLETS, USERS } from './steps';

/** New users and tablets for one history. */
export async function createWorld(server: SimServer) {
  const users: Awaited<ReturnType<SimServer['addConsultant']>>[] = [];
  while (users.length < USERS) users.push(await server.addConsultant());
  const sentUnderWrongLogin: string[] = [];

  function inspect({ headers, body = '' }: Packet) {
    const token = new Headers(headers).get('Authorization')?.replace('Bearer ', '');
    const sender = token && decodeJwt(token).uid;
    const marks = body.match(/\bu\d\.\d+\b/g) ?? [];
    sentUnderWrongLogin.push(...marks.filter((mark) => users[ownerOf(mark)].uid !== sender));
  }

  const network = createSimNetwork(server, inspect);
  const tablets = Array.from({ length: TABLETS }, () => createSimTablet(network));

  /** Read from the table, so that no fault of a route can hide what is stored. */
  async function formulasOnServer(user: number) {
    const rows = await server.running.db
      .selectFrom('formulas')
      .selectAll()
      .where('salonId', '=', users[user].salonId)
      .orderBy('id')
      .execute();
    return rows.flatMap(({ id, uuid, stamp, content }) =>
      content ? [{ id, uuid, stamp, washComment: JSON.parse(content).washComment as string }] : [],
    );
  }

  const ledger = createLedger();
  return { server, users, network, tablets, ledger, sentUnderWrongLogin, formulasOnServer };
}

export type World = Awaited<ReturnType<typeof createWorld>>;
