import { html } from 'hono/html';
import { toLanguageTag } from '@/core/domain/locale';
import type { Translator } from '@/core/i18n/translator';
import { hasToken, LINK_MINUTES, type Template } from './links';

export interface Message {
  senderName: string;
  to: string;
  subject: string;
  text: string;
  html: string;
}

interface Letter {
  template: Template;
  recipient: string;
  url: string;
  /** Paragraphs that follow the body. */
  facts?: string[];
}

const KEY_STEMS = {
  recall: 'EMAIL_RECALL',
  recallWithdrawn: 'EMAIL_RECALL_WITHDRAWN',
  severeReport: 'EMAIL_SEVERE_REPORT',
  confirmation: 'EMAIL_CONFIRMATION',
  invitation: 'EMAIL_INVITATION',
  reset: 'EMAIL_RESET',
  secondFactor: 'EMAIL_SECOND_FACTOR',
  salonChange: 'EMAIL_SALON_CHANGE',
  salonRequest: 'EMAIL_SALON_REQUEST',
} as const;

// Mail programs ignore style sheets.
const STYLES = {
  page: 'margin:0;padding:24px 12px;background:#F7F3EA;color:#222821;font:16px/1.5 system-ui,sans-serif',
  card: 'max-width:480px;margin:auto;padding:32px;background:#FFFDF8;border:1px solid #DFD7C5;border-radius:16px',
  brand: 'margin:0 0 24px;font:28px Georgia,serif',
  button:
    'display:inline-block;margin:8px 0;padding:12px 20px;border-radius:10px;text-decoration:none',
  note: 'color:#5A6056;font-size:14px;overflow-wrap:anywhere',
};

/** An empty line starts a paragraph, and any other line break stays one. */
const asTyped = (text: string, style = ''): unknown[] =>
  text.split(/\n\s*\n/).map((paragraph) => {
    const lines = paragraph.split('\n').map((line, at) => (at ? html`<br />${line}` : line));
    return html`<p style="${style}">${lines}</p>`;
  });

/** A mail holds nothing that a visitor typed but its address, so it cannot carry anyone's spam. */
export async function compose({ t, locale, brand }: Translator, letter: Letter): Promise<Message> {
  const { template, recipient, url, facts = [] } = letter;
  const minutes = hasToken(template) ? LINK_MINUTES[template] : 0;
  const values = { email: recipient, minutes, days: minutes / (24 * 60) };
  const part = (name: 'SUBJECT' | 'BODY' | 'ACTION' | 'NOTE'): string =>
    t(`${KEY_STEMS[template]}_${name}`, values);
  const subject = part('SUBJECT').replace(/\s+/g, ' ');
  const accent = brand.accents.light;
  const buttonStyle = `${STYLES.button};background:${accent.DEFAULT};color:${accent.contrast}`;
  const heading = brand.logo
    ? html`<img src="${brand.logo}" alt="${brand.name}" height="56" />`
    : brand.name;

  const page = await html`<!doctype html>
    <html lang="${toLanguageTag(locale)}">
      <head>
        <meta name="viewport" content="width=device-width" />
        <title>${subject}</title>
      </head>
      <body style="${STYLES.page}">
        <div style="${STYLES.card}">
          <p style="${STYLES.brand};color:${accent.DEFAULT}">${heading}</p>
          ${asTyped(t('EMAIL_GREETING'))} ${asTyped(part('BODY'))}
          ${facts.map((fact) => asTyped(fact))}
          <p><a href="${url}" style="${buttonStyle}">${part('ACTION')}</a></p>
          ${asTyped(part('NOTE'), STYLES.note)}
          <p style="${STYLES.note}">${t('EMAIL_LINK_FALLBACK')}<br />${url}</p>
        </div>
      </body>
    </html>`;
  const paragraphs = [
    t('EMAIL_GREETING'),
    part('BODY'),
    ...facts,
    `${part('ACTION')}:\n${url}`,
    part('NOTE'),
  ];
  return {
    senderName: brand.name,
    to: recipient,
    subject,
    text: `${paragraphs.join('\n\n')}\n`,
    html: page.toString(),
  };
}
