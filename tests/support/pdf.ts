import { extractText, getDocumentProxy, getMeta } from 'unpdf';

// PDF.js takes over the buffer that it is given, so it gets a copy.
const open = (pdf: Uint8Array) => getDocumentProxy(new Uint8Array(pdf));

/** Each page's text, with single spaces in place of line breaks. */
export async function readPdfPages(pdf: Uint8Array): Promise<string[]> {
  const { text } = await extractText(await open(pdf));
  return text.map((page) => page.replace(/\s+/g, ' ').trim());
}

export async function readPdfText(pdf: Uint8Array): Promise<string> {
  return (await readPdfPages(pdf)).join(' ');
}

/** The document's properties, such as `Title` and `Language`. */
export async function readPdfInfo(pdf: Uint8Array): Promise<Record<string, unknown>> {
  return (await getMeta(await open(pdf))).info;
}
