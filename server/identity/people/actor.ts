import type { Caller } from '@server/platform/access/caller';
import type { Services } from '@server/platform/services';

/** An administrator or a local administrator at work. A route's call is one. */
export interface Actor {
  services: Services;
  caller: Caller;
}
