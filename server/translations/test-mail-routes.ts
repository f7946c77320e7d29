import { sendTestMails } from '@/contract/translations';
import { route } from '../http/route';
import { queueSampleMails } from '../mail/queue';
import { requireLanguages } from '../texts/languages';

export default [
  route(sendTestMails, async ({ services, caller, query }) => {
    const { email: recipient } = caller;
    const { locale = caller.preferredLocale } = query;
    await services.write(null, async (tx) => {
      await requireLanguages(tx, { locale });
      await queueSampleMails(tx, services, { recipient, locale });
    });
    return { recipient, hasMailServer: Boolean(services.settings.smtpUrl) };
  }),
];
