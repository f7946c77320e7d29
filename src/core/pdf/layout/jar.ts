import type { jsPDF } from 'jspdf';
import type { JarLayer } from '../sheet';
import { inkOf } from './document';
import { COLOURS } from './theme';

export const JAR = { width: 27, height: 35 };

const LID = { inset: 2, height: 4 };
const NECK = { inset: 3.4, height: 1.6 };
const GLASS = { radius: 3.6, wall: 1.1, headroom: 3 };

const BASE_COLOUR = '#EEE5D0';
/** Dark and light in turn, so that neighbours differ on a black-and-white printer too. */
const ACTIVE_COLOURS = [COLOURS.accent, '#A9C2B0', '#4F7D68', '#D5B877', '#7C6A45', '#CFDDD0'];

export function layerColours(layers: readonly JarLayer[]): string[] {
  const bases = layers.filter((layer) => layer.isBase).length;
  return layers.map(
    (_, index) => ACTIVE_COLOURS[(index - bases) % ACTIVE_COLOURS.length] ?? BASE_COLOUR,
  );
}

/** The jar with its layers to scale, the first one at the bottom. */
export function drawJar(
  doc: jsPDF,
  layers: readonly JarLayer[],
  corner: { left: number; top: number },
): void {
  const { left, top } = corner;
  const glassTop = top + LID.height + NECK.height;
  const glassHeight = JAR.height - LID.height - NECK.height;
  const outline = (inset: number, style: 'S' | null): jsPDF => {
    const [width, height] = [JAR.width - 2 * inset, glassHeight - 2 * inset];
    const radius = GLASS.radius - inset;
    return doc.roundedRect(left + inset, glassTop + inset, width, height, radius, radius, style);
  };

  doc.saveGraphicsState();
  outline(GLASS.wall, null).clip().discardPath();
  const total = layers.reduce((sum, layer) => sum + layer.millilitres, 0);
  const depth = glassHeight - GLASS.wall - GLASS.headroom;
  const colours = layerColours(layers);
  let level = top + JAR.height - GLASS.wall;
  layers.forEach(({ millilitres }, index) => {
    if (millilitres === 0) return;
    const thickness = (millilitres / total) * depth;
    level -= thickness;
    doc
      .setFillColor(inkOf(doc, colours[index] ?? BASE_COLOUR))
      .rect(left, level, JAR.width, thickness, 'F');
  });
  doc.restoreGraphicsState();

  doc.setDrawColor(inkOf(doc, COLOURS.accent)).setLineWidth(0.3);
  outline(0, 'S');
  doc.rect(left + NECK.inset, top + LID.height, JAR.width - 2 * NECK.inset, NECK.height, 'S');
  doc.roundedRect(left + LID.inset, top, JAR.width - 2 * LID.inset, LID.height, 1, 1, 'S');
}
