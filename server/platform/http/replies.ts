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
