import type { Caller } from '../auth/caller';
import type { Services } from '../services';

/** An administrator or a local administrator at work. A route's call is one. */
export interface Actor {
  services: Services;
  caller: Caller;
}
