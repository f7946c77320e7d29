import { confirmCandidate, getOpenRegions, registerCandidate } from '@/core/contract/registration';
import { toLocaleKey } from '@/core/domain/locale';
import { refuse } from '@server/platform/http/api-error';
import { route } from '@server/platform/http/route';
import { requireLanguages } from '@server/platform/i18n/languages';
import { findLinkOwner } from '@server/platform/mail/links';
import { queueMail } from '@server/platform/mail/queue';
import { throttleMailRequest } from '../throttle/mail-requests';
import { isRegistered, markConfirmed, readOpenRegions, replaceCandidate } from './candidates';

export const registrationRoutes = [
  route(getOpenRegions, ({ services }) => readOpenRegions(services.db)),

  route(registerCandidate, async ({ services, address, body }) => {
    const { email, name, surname, phoneNo, companyName, customerId, regionId } = body;
    const details = { email, name, surname, phoneNo, companyName, customerId, regionId };
    const locales = {
      preferredLocale: toLocaleKey(body.preferredLocale),
      fallbackLocale: toLocaleKey(body.fallbackLocale),
    };
    await services.write(null, async (tx) => {
      await requireLanguages(tx, locales);
      const isOpen = (await readOpenRegions(tx)).some(({ id }) => id === regionId);
      if (!isOpen) refuse('INVALID', 'ERROR_REGION_CLOSED', { field: 'regionId' });
      await throttleMailRequest(tx, { purpose: 'registration', email, address }, services.now());
      if (await isRegistered(tx, email)) return;
      await queueMail(tx, services, {
        template: 'confirmation',
        candidateId: await replaceCandidate(tx, { ...details, ...locales }, services.now()),
        recipient: email,
        locale: locales.preferredLocale,
      });
    });
    return true as const;
  }),

  route(confirmCandidate, async ({ services, body: { id, token } }) => {
    await services.write(null, async (tx) => {
      const owner = await findLinkOwner(tx, token, services.now());
      if (owner?.candidateId !== id) refuse('INVALID', 'ERROR_LINK_INVALID');
      await markConfirmed(tx, id);
    });
    return true as const;
  }),
];
