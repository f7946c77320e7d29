import type { jsPDF } from 'jspdf';
import type { Fact, ProductSection, SheetProduct } from '../sheet';
import { commentRows, drawRule, headingRows, warningRows } from './blocks';
import { inkOf } from './document';
import { drawJar, JAR, layerColours } from './jar';
import { beside, gap, keptTogether, keptWithNext, withFigure, withMarker, type Row } from './rows';
import { textRows, widthOf } from './text';
import { BODY, COLOURS, inset, STYLES, type Column } from './theme';

const AMOUNT_WIDTH = 22;
const BESIDE_JAR = inset(BODY, { left: JAR.width + 12 });
const KIND_STYLE = { ...STYLES.detail, leading: STYLES.name.leading + 0.35 };

function nameRows(
  doc: jsPDF,
  line: Pick<SheetProduct, 'name' | 'kind' | 'amount'>,
  column: Column,
): Row[] {
  const kindWidth = Math.min(widthOf(doc, line.kind, KIND_STYLE) + 0.1, column.width / 4);
  const names = inset(column, { right: AMOUNT_WIDTH + kindWidth + 2.5 });
  const nameWidth = Math.min(widthOf(doc, line.name, STYLES.name), names.width);
  return beside([
    textRows(doc, line.name, { ...names, style: STYLES.name }),
    textRows(doc, line.kind, {
      left: column.left + nameWidth + 2.5,
      width: kindWidth,
      style: KIND_STYLE,
    }),
    textRows(doc, line.amount, {
      ...inset(column, { left: column.width - AMOUNT_WIDTH }),
      style: STYLES.name,
      align: 'right',
    }),
  ]);
}

/** A product and its warnings share a page. Only its comment may run on to the next. */
function productRows(doc: jsPDF, product: SheetProduct, column: Column): Row[] {
  return [
    ...keptTogether([
      ...nameRows(doc, product, column),
      ...textRows(doc, product.description, { ...column, style: STYLES.detail }),
      ...warningRows(doc, product.warnings, column),
    ]),
    ...commentRows(doc, product.comment, column),
  ];
}

const spaced = (blocks: readonly Row[][]): Row[] =>
  blocks.flatMap((rows, index) => (index === 0 ? rows : [gap(1.5), ...rows]));

function drawSwatch(doc: jsPDF, colour: string, top: number): void {
  doc.setFillColor(inkOf(doc, colour)).setDrawColor(inkOf(doc, COLOURS.accent)).setLineWidth(0.15);
  doc.circle(BESIDE_JAR.left - 3.4, top + STYLES.name.leading / 2, 1.25, 'FD');
}

/** The products as the legend of the jar beside them, and their total. */
function creamRows(
  doc: jsPDF,
  products: readonly SheetProduct[],
  jar: NonNullable<ProductSection['jar']>,
): Row[] {
  const colours = layerColours(jar.layers);
  const legend = spaced(
    products.map((product, index) =>
      withMarker(productRows(doc, product, BESIDE_JAR), (top) =>
        drawSwatch(doc, colours[index] ?? COLOURS.paper, top),
      ),
    ),
  );
  const total = [
    // The last product comes along, so that the total never opens a page.
    ...keptWithNext(legend.slice(-1)),
    { height: 3.2, keepWithNext: true, draw: (top: number) => drawRule(doc, BESIDE_JAR, top + 2) },
    ...nameRows(doc, { name: jar.total.label, kind: '', amount: jar.total.value }, BESIDE_JAR),
  ];
  return withFigure([...legend.slice(0, -1), ...total], {
    height: JAR.height + 1,
    draw: (top) => drawJar(doc, jar.layers, { left: BODY.left + 0.15, top: top + 1 }),
  });
}

function adviceRows(doc: jsPDF, { label, value }: Fact): Row[] {
  const words = commentRows(doc, value, BODY);
  if (words.length === 0) return [];
  const caption = textRows(doc, label, { ...BODY, style: STYLES.caption });
  return [gap(2.5), ...keptWithNext(caption), ...words];
}

export function sectionRows(doc: jsPDF, { heading, products, jar, advice }: ProductSection): Row[] {
  const lines = jar
    ? creamRows(doc, products, jar)
    : spaced(products.map((product) => productRows(doc, product, BODY)));
  return [...headingRows(doc, heading), ...lines, ...adviceRows(doc, advice)];
}
