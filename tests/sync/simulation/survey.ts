import { heldOnServer, heldOnTablet, marksMirrored, marksWaiting } from './holdings';
import { marksOf } from './marks';
import type { World } from './world';

/** For each user, what the server holds for their salon, and what each of their tablets holds. */
export function survey({ users, tablets, server, network }: World) {
  return Promise.all(
    users.map(async (user) => {
      const used = tablets.filter((tablet) => tablet.users.has(user));
      const seats = used.map(async (tablet) => ({
        tablet,
        store: tablet.storeOf(user),
        holdings: await heldOnTablet(tablet, user),
        mirrored: await marksMirrored(tablet, user),
        waiting: await marksWaiting(tablet, user),
        /** The rest of what waits is on its way into the mirror. */
        unanswered: await marksWaiting(tablet, user, network.keysAnsweredUnderWay()),
      }));
      const onServer = await heldOnServer(server.running.db, user.id);
      return { user, ...onServer, seats: await Promise.all(seats) };
    }),
  );
}
export type Survey = Awaited<ReturnType<typeof survey>>;

export function marksHeld(found: Survey, { inMirrors = true } = {}) {
  return new Set(
    found.flatMap(({ holdings, seats }) => [
      ...holdings.flatMap(marksOf),
      ...seats.flatMap((seat) =>
        inMirrors
          ? [...seat.waiting, ...seat.mirrored, ...seat.holdings.flatMap(marksOf)]
          : seat.unanswered,
      ),
    ]),
  );
}
