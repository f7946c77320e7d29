import { answerJoinRequest, getMySalon } from '@/core/contract/my-salon';
import { joinSalon } from '@/core/contract/salons';
import type { createHttpClient } from './http-client';

type Api = ReturnType<typeof createHttpClient>;

/** Agrees to every join that waits for this user. */
export async function agreeToAll(user: Api) {
  for (;;) {
    const { offers, requests } = await user.call(getMySalon);
    const open =
      offers.find((each) => each.awaitsJoiner) ?? requests.find((each) => each.awaitsOwner);
    if (!open) return;
    await user.call(answerJoinRequest, { body: { ...open, agrees: true } });
  }
}

/** An administrator puts the others into the host's salon, and everyone who is asked agrees. */
export async function joinWithAgreement(admin: Api, ...people: (Api & { id: number })[]) {
  await admin.call(joinSalon, { body: { accountIds: people.map(({ id }) => id) } });
  for (const person of people) await agreeToAll(person);
}
