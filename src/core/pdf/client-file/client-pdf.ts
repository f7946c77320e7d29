import type { User } from '@/core/contract/user';
import type { ClientDetails } from '@/core/domain/client/client';
import type { Consent, Purpose } from '@/core/domain/consent/consent';
import type { Choice } from '@/core/domain/consent/present-choices';
import type { FormulaContent } from '@/core/domain/formula/formula';
import { referenceOf } from '@/core/domain/reference';
import type { PdfFonts } from '../fonts';
import { drawClientFile, type ClientFile } from '../layout/client-file';
import { createDocument } from '../layout/document';
import { printFormats } from '../print-formats';
import { salonOf } from '../salon';
import { describeCard } from './card';
import { describeConsent } from './consent';
import { describeFormula } from './formula';
import type { Context, Stored } from './section';
import { SECTIONS } from './sections';

export interface ClientPaper extends Omit<Context, 'format' | 'records'> {
  client: ClientDetails & { uuid: string };
  /** Who prints it. */
  author: User | undefined;
  now: string;
  fonts: PdfFonts;
}

/** All that a device holds about a client, beside the card. */
export interface Holdings {
  choices: Record<Purpose, Choice>;
  /** By the name of their type. */
  records: ReadonlyMap<string, readonly Stored[]>;
  drafts: readonly Stored<FormulaContent>[];
}

const contextOf = ({ catalogue, translator, pictures }: ClientPaper): Context => ({
  catalogue,
  translator,
  pictures,
  format: printFormats(translator.locale),
});

function render(
  paper: ClientPaper,
  file: Pick<ClientFile, 'title' | 'lead' | 'sections'>,
): Uint8Array<ArrayBuffer> {
  const { client, author, now, fonts, translator } = paper;
  const { t } = translator;
  const salon = author && salonOf(author);
  const doc = createDocument({
    title: file.title,
    translator,
    uuid: client.uuid,
    date: now,
    fonts,
  });
  drawClientFile(
    doc,
    {
      ...file,
      clientName: client.name,
      salon: salon
        ? [salon.name, ...salon.address, ...salon.contact].filter(Boolean).join(' · ')
        : '',
      footer: `${file.title} · ${referenceOf(client.uuid)}`,
    },
    (page, pages) => t('PDF_PAGE', { page, pages }),
  );
  return new Uint8Array(doc.output('arraybuffer'));
}

/** The readable half of a client's export. */
export function renderClientPdf(paper: ClientPaper, holdings: Holdings): Uint8Array<ArrayBuffer> {
  const context = { ...contextOf(paper), records: holdings.records };
  const { t } = paper.translator;
  const card = describeCard({ client: paper.client, choices: holdings.choices }, context);
  const ofRecords = SECTIONS.map(({ type, heading, describe }) => ({
    heading: t(heading),
    entries: (holdings.records.get(type.type) ?? [])
      .toSorted((one, other) => Date.parse(one.createdDate) - Date.parse(other.createdDate))
      .map((record) => describe(record, context)),
  }));
  const drafts = holdings.drafts.map((draft) => describeFormula(draft, context));
  return render(paper, {
    title: t('FILE_TITLE'),
    lead: t('FILE_LEAD', { date: context.format.date(paper.now) }),
    sections: [
      { heading: t('CLIENT_DETAILS'), entries: [card] },
      ...ofRecords,
      { heading: t('FILE_DRAFTS'), entries: drafts },
    ].filter(({ entries }) => entries.length > 0),
  });
}

/** One signed form or one withdrawal. It shows nothing else of the card than the name. */
export function renderConsentPdf(
  paper: ClientPaper,
  consent: Stored<Consent>,
): Uint8Array<ArrayBuffer> {
  const { heading, ...entry } = describeConsent(consent, contextOf(paper));
  return render(paper, {
    title: paper.translator.t('CONSENTS'),
    lead: '',
    sections: [{ heading, entries: [{ ...entry, heading: '' }] }],
  });
}
