// A browser's encoder adds metadata of its own, so the app strips with the same reader with which
// the server checks.

const MARKER = 0xff;
const [IMAGE_START, IMAGE_END, SCAN, JFIF, COMMENT] = [0xd8, 0xd9, 0xda, 0xe0, 0xfe];
/** Baseline, extended and progressive: the kinds that every browser shows. */
const FRAMES = new Set([0xc0, 0xc1, 0xc2]);
/** Huffman tables, quantisation tables and the restart interval. */
const TABLES = new Set([0xc4, 0xdb, 0xdd]);
/** The JFIF header with its marker. A longer one holds a thumbnail. */
const PLAIN_JFIF_BYTES = 18;

export interface Jpeg {
  width: number;
  height: number;
  /** The picture alone: no Exif, XMP, profile, comment or thumbnail, and nothing after its end. */
  bare: Uint8Array<ArrayBuffer>;
}

const wordAt = (bytes: Uint8Array, at: number): number =>
  (bytes[at] ?? 0) * 256 + (bytes[at + 1] ?? 0);

/** Inside a scan, FF is followed only by 00 or by a restart marker. */
function endOfScan(bytes: Uint8Array, start: number): number {
  for (let at = bytes.indexOf(MARKER, start); at >= 0; at = bytes.indexOf(MARKER, at + 1)) {
    const next = bytes[at + 1] ?? 0;
    if (next !== 0 && (next < 0xd0 || next > 0xd7)) return at;
  }
  return bytes.length;
}

/** Reads a JPEG's structure, without decoding its pixels. Undefined if it is no whole JPEG. */
export function readJpeg(bytes: Uint8Array): Jpeg | undefined {
  if (bytes[0] !== MARKER || bytes[1] !== IMAGE_START) return undefined;
  const bare = new Uint8Array(bytes.length);
  let length = 0;
  const keep = (from: number, to: number): void => {
    bare.set(bytes.subarray(from, to), length);
    length += to - from;
  };
  let [width, height, hasScan] = [0, 0, false];

  keep(0, 2);
  for (let at = 2; bytes[at] === MARKER;) {
    const kind = bytes[at + 1] ?? 0;
    if (kind === IMAGE_END) {
      keep(at, at + 2);
      const isWhole = hasScan && width > 0 && height > 0;
      return isWhole ? { width, height, bare: bare.slice(0, length) } : undefined;
    }
    const headEnd = at + 2 + wordAt(bytes, at + 2);
    const end = kind === SCAN ? endOfScan(bytes, headEnd) : headEnd;
    if (headEnd < at + 4 || end > bytes.length) return undefined;

    const isFirstFrame = FRAMES.has(kind) && width === 0;
    const isPlainJfif = kind === JFIF && at === 2 && end - at === PLAIN_JFIF_BYTES;
    if (isFirstFrame) [height, width] = [wordAt(bytes, at + 5), wordAt(bytes, at + 7)];
    hasScan ||= kind === SCAN;
    if (isFirstFrame || isPlainJfif || kind === SCAN || TABLES.has(kind)) keep(at, end);
    else if (kind < JFIF || kind > COMMENT) return undefined;
    at = end;
  }
  return undefined;
}
