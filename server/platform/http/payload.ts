import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';

export type ReadHeader = (name: string) => string | undefined;

/** Below this, compressing costs more time than it saves on the wire. */
const MIN_COMPRESSED_BYTES = 4096;
const COMPRESSIBLE = /^text\/|json|javascript|svg|ttf/;
/** Within a few per cent of the best size, at a fraction of its time. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } };

type Bytes = Uint8Array<ArrayBuffer>;

const COMPRESSORS = {
  br: (bytes: Bytes): Promise<Bytes> => promisify(brotliCompress)(bytes, BROTLI),
  gzip: (bytes: Bytes): Promise<Bytes> => promisify(gzip)(bytes),
};
type Encoding = keyof typeof COMPRESSORS;

function chooseEncoding(acceptEncoding = ''): Encoding | undefined {
  const accepted = acceptEncoding
    .split(',')
    .filter((entry) => !/q=0(\.0*)?\s*$/.test(entry))
    .map((entry) => entry.split(';')[0]?.trim());
  return (['br', 'gzip'] as const).find((encoding) => accepted.includes(encoding));
}

/** A reply's body. It is compressed on demand, and only once however often it is sent. */
export interface Payload {
  reply: (header: ReadHeader, headers?: Record<string, string>) => Promise<Response>;
}

export function createPayload(bytes: Bytes, mediaType: string): Payload {
  const isWorthCompressing = bytes.length >= MIN_COMPRESSED_BYTES && COMPRESSIBLE.test(mediaType);
  const compressed: Partial<Record<Encoding, Promise<Bytes>>> = {};
  return {
    async reply(header, extraHeaders) {
      const headers: Record<string, string> = { 'Content-Type': mediaType, ...extraHeaders };
      if (!isWorthCompressing) return new Response(bytes, { headers });
      headers['Vary'] = 'Accept-Encoding';
      const encoding = chooseEncoding(header('Accept-Encoding'));
      if (!encoding) return new Response(bytes, { headers });
      headers['Content-Encoding'] = encoding;
      compressed[encoding] ??= COMPRESSORS[encoding](bytes);
      return new Response(await compressed[encoding], { headers });
    },
  };
}

export const jsonPayload = (value: unknown): Payload =>
  createPayload(Buffer.from(JSON.stringify(value)), 'application/json');
