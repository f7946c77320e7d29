import { Readable } from 'node:stream';

interface FileReply {
  content: Uint8Array<ArrayBuffer> | string;
  mediaType: string;
  /** Plain ASCII, and never a user's text. */
  fileName: string;
}

export function fileReply({ content, mediaType, fileName }: FileReply): Response {
  return new Response(content, {
    headers: {
      'Content-Type': mediaType,
      'Content-Disposition': `attachment; filename="${fileName}"`,
    },
  });
}

/** A JSON object with a list that is too large to hold. Items are read as the caller takes them. */
export function streamedListReply(
  fields: object,
  listName: string,
  items: AsyncIterable<object>,
): Response {
  async function* parts(): AsyncGenerator<Buffer> {
    yield Buffer.from(JSON.stringify({ ...fields, [listName]: [] }).slice(0, -']}'.length));
    let separator = '';
    for await (const item of items) {
      yield Buffer.from(separator + JSON.stringify(item));
      separator = ',';
    }
    yield Buffer.from(']}');
  }
  const body = Readable.toWeb(Readable.from(parts(), { highWaterMark: 1 })) as ReadableStream;
  return new Response(body, { headers: { 'Content-Type': 'application/json' } });
}
