import type { LocaleKey } from '@/core/domain/locale';
import type { Db, Row } from '../db/tables';
import { loadTranslator } from '../i18n/translator';
import type { Job } from '../jobs/runner';
import type { Services } from '../services';
import { compose } from './compose';
import { deliver } from './deliver';
import { failureOf, isFinal, stopsAllMail } from './failure';
import { hasToken, issueLink, LINK_PAGES, type Link } from './links';
import { MAIL_JOB } from './queue';
import { describeRecall } from './recall-facts';

const FIRST_RETRY_MS = 5_000;
const LONGEST_RETRY_MS = 5 * 60_000;
/** Longer than a delivery takes. If this server dies in one, another takes the mail over. */
const LEASE_MS = 2 * 60_000;

interface Claim extends Row<'mailQueue'> {
  link: Link;
}

const later = ({ now }: Services, milliseconds: number): string =>
  new Date(now().getTime() + milliseconds).toISOString();

/** Writes are serialised: no two servers claim one mail, and the queuing write has committed. */
function claimNext(services: Services): Promise<Claim | undefined> {
  return services.write(null, async (tx) => {
    const now = services.now().toISOString();
    const waiting = tx.selectFrom('mailQueue').where('givenUp', '=', 0);
    const postponed = waiting.select('failure').distinct().where('nextAttemptAt', '>', now);
    // Mail servers lock an account after a few bad logins, so no other mail repeats one.
    if ((await postponed.execute()).some(({ failure }) => failure && stopsAllMail(failure))) {
      return undefined;
    }
    const mail = await waiting
      .selectAll()
      .where('nextAttemptAt', '<=', now)
      .orderBy('nextAttemptAt')
      .orderBy('id')
      .limit(1)
      .executeTakeFirst();
    if (!mail) return undefined;
    await tx
      .updateTable('mailQueue')
      .set({ attempts: mail.attempts + 1, nextAttemptAt: later(services, LEASE_MS) })
      .where('id', '=', mail.id)
      .execute();
    const link = hasToken(mail.template)
      ? await issueLink(tx, services, { ...mail, purpose: mail.template })
      : { url: services.publicUrl + LINK_PAGES[mail.template], tokenHash: null };
    return { ...mail, link };
  });
}

async function fallbackLocaleOf(db: Db, mail: Claim): Promise<LocaleKey | undefined> {
  const id = mail.accountId ?? mail.candidateId;
  if (id === null) return undefined;
  const person = await db
    .selectFrom(mail.accountId === null ? 'candidates' : 'accounts')
    .select('fallbackLocale')
    .where('id', '=', id)
    .executeTakeFirst();
  return person?.fallbackLocale;
}

async function send(services: Services, mail: Claim): Promise<void> {
  const translator = await loadTranslator(services.db, {
    preferredLocale: mail.locale,
    fallbackLocale: await fallbackLocaleOf(services.db, mail),
    types: ['EMAIL'],
  });
  const facts = mail.recallId ? await describeRecall(services.db, mail.recallId, translator) : [];
  await deliver(await compose(translator, { ...mail, url: mail.link.url, facts }), services);
}

async function postpone(services: Services, mail: Claim, err: unknown): Promise<void> {
  const failure = failureOf(err);
  const pauseMs = Math.min(FIRST_RETRY_MS * 2 ** mail.attempts, LONGEST_RETRY_MS);
  services.log.warn({ err, mail: mail.id, failure }, 'A mail could not be delivered');
  await services.write(null, async (tx) => {
    await tx.deleteFrom('linkTokens').where('tokenHash', '=', mail.link.tokenHash).execute();
    const failedAt = services.now().toISOString();
    await tx
      .updateTable('mailQueue')
      .set({ failure, failedAt, nextAttemptAt: later(services, pauseMs) })
      .$if(isFinal(failure), (update) => update.set({ givenUp: 1 }))
      .where((eb) => {
        const isThisMail = eb('id', '=', mail.id);
        const isDue = eb('givenUp', '=', 0).and('nextAttemptAt', '<=', failedAt);
        return stopsAllMail(failure) ? isThisMail.or(isDue) : isThisMail;
      })
      .execute();
  });
}

async function sendDueMail(services: Services, closing: AbortSignal): Promise<void> {
  while (!closing.aborted) {
    const mail = await claimNext(services);
    if (!mail) return;
    await send(services, mail).then(
      () =>
        services.write(null, (tx) =>
          tx.deleteFrom('mailQueue').where('id', '=', mail.id).execute(),
        ),
      (error: unknown) => postpone(services, mail, error),
    );
  }
}

export const mailJob: Job = { name: MAIL_JOB, everyMs: FIRST_RETRY_MS, run: sendDueMail };
