import { extractText, extractTextItems, getDocumentProxy, getMeta } from 'unpdf';

const MM_PER_POINT = 25.4 / 72;

interface TextBox {
  text: string;
  left: number;
  right: number;
  baseline: number;
  /** From 0. */
  page: number;
}

// PDF.js extends `Iterator` as it loads, and Node 20 has that prototype but not its name.
if (!('Iterator' in globalThis)) {
  const prototype: unknown = Object.getPrototypeOf(Object.getPrototypeOf([].values()));
  Object.assign(globalThis, { Iterator: { prototype } });
}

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

/** The first page's, in whole millimetres. */
export async function readPdfPageSize(pdf: Uint8Array): Promise<{ width: number; height: number }> {
  const page = await (await open(pdf)).getPage(1);
  const { width, height } = page.getViewport({ scale: MM_PER_POINT });
  return { width: Math.round(width), height: Math.round(height) };
}

/** Where each run of text starts and ends, in millimetres from its page's top left corner. */
export async function readPdfTextBoxes(pdf: Uint8Array): Promise<TextBox[]> {
  const document = await open(pdf);
  const { items } = await extractTextItems(document);
  const pages = await Promise.all(items.map((_, page) => document.getPage(page + 1)));
  const heights = pages.map((page) => page.getViewport({ scale: MM_PER_POINT }).height);
  return items.flatMap((runs, page) =>
    runs.map(({ str, x, y, width }) => ({
      text: str,
      left: x * MM_PER_POINT,
      right: (x + width) * MM_PER_POINT,
      baseline: heights[page] - y * MM_PER_POINT,
      page,
    })),
  );
}
