import type { Catalogue } from '@/core/domain/catalogue/catalogue';
import type { Consent } from '@/core/domain/consent/consent';
import type { LocaleKey } from '@/core/domain/locale';
import { referenceOf } from '@/core/domain/reference';
import {
  renderClientPdf,
  renderConsentPdf,
  type ClientPaper,
} from '@/core/pdf/client-file/client-pdf';
import type { Stored } from '@/core/pdf/client-file/section';
import type { AccountStore } from '@/device/db/account-store';
import { readHoldings } from '@/device/db/client-holdings';
import type { SavedClient } from '@/device/db/clients';
import { now } from './device';
import { loadPrintFonts } from './print-fonts';
import { loadPrintLanguage } from './print-language';

// Import this module lazily: it brings jsPDF. No file is named after the client, since the name
// would stay in the browser's list of downloads.

interface Source {
  store: AccountStore;
  catalogue: Catalogue;
  client: SavedClient;
}

async function paperFor(
  { store, catalogue, client }: Source,
  locale: LocaleKey | null,
): Promise<ClientPaper> {
  const [author, translator, fonts] = await Promise.all([
    store.state.get('profile'),
    loadPrintLanguage(locale),
    loadPrintFonts(),
  ]);
  return { client, catalogue, author, translator, fonts, pictures: {}, now: now() };
}

const pdfFile = (bytes: Uint8Array<ArrayBuffer>, name: string): File =>
  new File([bytes], `mixtura-${name}.pdf`, { type: 'application/pdf' });

export async function makeClientPdf(
  source: Source,
  pictures: ClientPaper['pictures'],
): Promise<File> {
  const { store, client } = source;
  const paper = { ...(await paperFor(source, client.language)), pictures };
  const bytes = renderClientPdf(paper, await readHoldings(store, client.uuid));
  return pdfFile(bytes, `client-${referenceOf(client.uuid)}`);
}

export async function makeConsentPdf(source: Source, consent: Stored<Consent>): Promise<File> {
  const bytes = renderConsentPdf(await paperFor(source, consent.language), consent);
  return pdfFile(bytes, `consent-${referenceOf(consent.uuid)}`);
}
