import { updateLetterhead } from '@/core/contract/my-salon';
import { updatePdfData, updateUser } from '@/core/contract/self-service';
import { toLocaleKey } from '@/core/domain/locale';
import { refuse } from '@server/platform/http/api-error';
import { route } from '@server/platform/http/route';
import { requireLanguages } from '@server/platform/i18n/languages';
import { personSearchKey } from '../accounts/accounts';
import { readUser } from '../accounts/user';
import { requireOwner } from '../salons/members';
import { readLetterhead } from '../salons/own-salon';
import { requirePrintable } from './logo';

/** A caller who sends no version overwrites. */
function nextVersion(stored: number, sent: number | null | undefined): number {
  if ((sent ?? stored) !== stored) refuse('STALE', 'ERROR_ACCOUNT_STALE');
  return stored + 1;
}

export const selfServiceRoutes = [
  route(updateUser, ({ services, caller, body }) => {
    const { version, preferredLocale, fallbackLocale, ...details } = body;
    const locales = {
      preferredLocale: toLocaleKey(preferredLocale),
      fallbackLocale: toLocaleKey(fallbackLocale),
    };
    return services.write(
      { username: caller.email, attempt: 'UPDATE_USER_DATA', type: 'UPDATE_USER_DATA_SUCCESS' },
      async (tx) => {
        await requireLanguages(tx, locales);
        const stored = await readUser(tx, caller.id);
        await tx
          .updateTable('accounts')
          .set({
            ...details,
            ...locales,
            searchKey: personSearchKey({ ...stored, ...details }),
            version: nextVersion(stored.version, version),
          })
          .where('id', '=', caller.id)
          .execute();
        return readUser(tx, caller.id);
      },
    );
  }),

  route(updatePdfData, async ({ services, caller, body: { version, ...data } }) => {
    await requirePrintable(services, caller.id, { logo: data.logo });
    return services.write(
      { username: caller.email, attempt: 'UPDATE_PDF_DATA', type: 'UPDATE_PDF_DATA_SUCCESS' },
      async (tx) => {
        const stored = (await readUser(tx, caller.id)).pdfUserInfo;
        await tx
          .updateTable('pdfInfos')
          .set({ ...data, version: nextVersion(stored.version, version) })
          .where('accountId', '=', caller.id)
          .execute();
        return (await readUser(tx, caller.id)).pdfUserInfo;
      },
    );
  }),

  route(updateLetterhead, async ({ services, caller, body: { version, ...data } }) => {
    await requirePrintable(services, caller.id, { logo: data.logo });
    return services.write({ username: caller.email, type: 'SAVE_LETTERHEAD' }, async (tx) => {
      const { salonId } = await requireOwner(tx, caller);
      const stored = await readLetterhead(tx, salonId);
      const letterhead = { ...data, version: nextVersion(stored.version, version) };
      await tx
        .insertInto('letterheads')
        .values({ ...letterhead, salonId })
        .onConflict((conflict) => conflict.column('salonId').doUpdateSet(letterhead))
        .execute();
      return readUser(tx, caller.id);
    });
  }),
];
