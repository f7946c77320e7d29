import type { Tx } from '@server/platform/db/tables';
import { keyPart, raiseCounters, readCounter, requireBelow } from './counters';
import { networkOf } from './network';

/** Requests in one window. A link outlives the window, so a flooded inbox holds one that works. */
export const MAIL_REQUEST_LIMITS = { recipient: 5, address: 100 };

interface MailRequest {
  purpose: 'reset' | 'registration' | 'salon';
  email: string;
  address: string;
}

/** Counts a visitor's request for a mail, whether or not one is sent, or refuses with 429. */
export async function throttleMailRequest(tx: Tx, request: MailRequest, now: Date): Promise<void> {
  const { purpose, email, address } = request;
  const recipient = await readCounter(tx, `${purpose}:account:${keyPart(email)}`, now);
  const sender = await readCounter(tx, `${purpose}:address:${keyPart(networkOf(address))}`, now);
  requireBelow(MAIL_REQUEST_LIMITS.recipient, recipient, now);
  requireBelow(MAIL_REQUEST_LIMITS.address, sender, now);
  await raiseCounters(tx, [recipient, sender]);
}
