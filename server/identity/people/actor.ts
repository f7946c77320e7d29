import type { Caller } from '@server/platform/access/caller';
import type { Services } from '@server/platform/services';

/** The administrator or local administrator who acts. A route's call fits this type. */
export interface Actor {
  services: Services;
  caller: Caller;
}
