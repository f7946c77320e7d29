import { startSmtpServer, type SmtpServer } from '../../support/mailbox';
import { test } from './fixtures';

/** For a server that sends its mail to a real SMTP server. */
export const testWithMail = test.extend<{ smtp: SmtpServer }>({
  async smtp({}, use) {
    const smtp = await startSmtpServer();
    await use(smtp);
    await smtp.close();
  },
  serverEnv: ({ smtp }, use) => use({ SMTP_URL: smtp.url }),
});
