import type { Services } from '@server/platform/services';
import { networkOf } from './network';

export interface Sender {
  services: Services;
  address: string;
}

/** Senders take turns at hashing, so that a flood from one keeps no other from signing in. */
export function inHashingTurn<Result>(
  { services, address }: Sender,
  task: () => Promise<Result>,
): Promise<Result> {
  return services.shares.password(networkOf(address), task);
}
