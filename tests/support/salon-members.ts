import { getChanges } from '@/core/contract/changes';
import { saveClient } from '@/core/contract/clients';
import { joinSalon } from '@/core/contract/salons';
import { getUser } from '@/core/contract/user';
import { clientBody } from './clients';
import type { TestServer, TestUser } from './server';

type Api = Pick<TestUser, 'call'>;

export const addClient = (user: Api) => user.call(saveClient, { body: clientBody('Ola') });
export const recordCount = async (user: Api) => (await user.call(getChanges)).changes.length;
export const ownSalon = async (user: Api) => (await user.call(getUser)).salon;
export const askToJoin = (admin: Api, ...people: { id: number }[]) =>
  admin.call(joinSalon, { body: { accountIds: people.map(({ id }) => id) } });

export async function withClient(server: TestServer) {
  const user = await server.signIn();
  await addClient(user);
  return user;
}

export async function pair(server: TestServer, admin: Api) {
  const [owner, member] = [await server.signIn(), await server.signIn()];
  await askToJoin(admin, owner, member);
  return { owner, member };
}
