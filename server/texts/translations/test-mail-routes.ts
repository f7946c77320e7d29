import { sendTestMails } from '@/core/contract/translations';
import { route } from '@server/platform/http/route';
import { requireLanguages } from '@server/platform/i18n/languages';
import { queueSampleMails } from '@server/platform/mail/queue';

export const testMailRoutes = [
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
