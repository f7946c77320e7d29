import { loadLogo } from '@/core/pdf/layout/logo';
import { refuse } from '@server/platform/http/api-error';
import type { Services } from '@server/platform/services';
import type { Task } from '@server/platform/work/thread';

/** Asks the PDF's own reader whether a data URL prints, so that a logo that is saved does. */
export const logoCheckTask: Task<string, boolean> = {
  name: 'logoCheck',
  async run(dataUrl) {
    const { jsPDF } = await import('jspdf');
    return loadLogo(new jsPDF(), dataUrl, { width: 1, height: 1 }) !== undefined;
  },
};

export async function requirePrintable(
  { shares }: Services,
  accountId: number,
  { logo, field = 'logo' }: { logo?: string | null; field?: string },
): Promise<void> {
  if (logo && !(await shares.offThread(accountId, logoCheckTask, () => logo))) {
    refuse('INVALID', 'ERROR_LOGO_UNREADABLE', { field });
  }
}
