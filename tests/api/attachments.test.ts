import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { getAttachment, MAX_ATTACHMENT_BYTES, putAttachment } from '@/core/contract/attachments';
import { deleteRecord, saveRecord } from '@/core/contract/records';
import { readJpeg } from '@/core/domain/photo/jpeg';
import { photoType } from '@/core/records/photo';
import { BARE_JPEG, markedJpeg } from '../support/photos';
import { sampleOf } from '../support/record-samples';
import { serverForTests } from '../support/server';

const server = serverForTests();

async function newPhoto() {
  const user = await server.signIn('APP_USER');
  const query = { uuid: randomUUID() };
  const body = { ...sampleOf(photoType, { mark: 'a' }), ...query };
  return {
    user,
    query,
    save: () => user.call(saveRecord, { query: { type: 'photo' }, body }),
    put: (bytes: Uint8Array) => user.send(putAttachment, { query, body: bytes }),
    get: () => user.send(getAttachment, { query }),
  };
}

function withSegment(kind: number, content: string) {
  const head = Buffer.from([0xff, kind, 0, content.length + 2]);
  return Buffer.concat([
    BARE_JPEG.subarray(0, 20),
    head,
    Buffer.from(content),
    BARE_JPEG.subarray(20),
  ]);
}

const WITH_METADATA = {
  Exif: withSegment(0xe1, 'Exif\0\0GPS'),
  'a profile': withSegment(0xe2, 'ICC_PROFILE'),
  IPTC: withSegment(0xed, 'Photoshop 3.0'),
  'a thumbnail': withSegment(0xe0, 'JFXX\0thumbnail'),
  'a comment': withSegment(0xfe, 'Anna'),
  'a second picture': Buffer.concat([BARE_JPEG, BARE_JPEG]),
};

test('bytes before their record are refused, and after it are stored once, exactly', async () => {
  const { save, put, get } = await newPhoto();
  const largest = markedJpeg('first', MAX_ATTACHMENT_BYTES);
  expect((await put(largest)).status).toBe(404);
  expect(await save()).not.toHaveProperty('isUploaded');
  expect((await get()).status).toBe(404);

  expect((await put(markedJpeg('first', MAX_ATTACHMENT_BYTES + 1))).status).toBe(413);
  const replies = await Promise.all([put(largest), put(largest)]);
  expect([...replies, await put(markedJpeg('second'))].map(({ status }) => status)).toEqual([
    200, 200, 200,
  ]);
  const { bytes, headers } = await get();
  expect(Buffer.compare(bytes, largest)).toBe(0);
  expect(headers.get('Cache-Control')).toBe('no-store');
  expect(await save()).toMatchObject({ isUploaded: true });
});

test.for(Object.entries(WITH_METADATA))(
  'a picture with %s is refused, and the app strips it',
  async ([, bytes]) => {
    const { save, put } = await newPhoto();
    await save();
    expect((await put(bytes)).fault).toEqual({ translationKey: 'ERROR_PHOTO_METADATA' });
    expect(Buffer.compare(readJpeg(bytes).bare, BARE_JPEG)).toBe(0);
  },
);

test('what is no whole JPEG, or has too many pixels, is refused', async () => {
  const { save, put, get } = await newPhoto();
  await save();
  for (const bytes of ['', '<svg/>', '\x89PNG', '\xff\xd8\xff\xd9'].map((text) =>
    Buffer.from(text, 'latin1'),
  )) {
    expect((await put(bytes)).fault.translationKey).toBe('ERROR_PHOTO_NOT_JPEG');
  }
  const cuts = Array.from(BARE_JPEG, (_byte, end) => readJpeg(BARE_JPEG.subarray(0, end)));
  expect(cuts.filter(Boolean)).toEqual([]);

  const wide = Buffer.from(BARE_JPEG);
  wide.writeUInt16BE(
    1601,
    wide.findIndex((byte, at) => byte === 0xff && [0xc0, 0xc2].includes(wide[at + 1])) + 7,
  );
  expect((await put(wide)).fault).toEqual({ translationKey: 'ERROR_PHOTO_PIXELS', param: '1600' });
  expect((await get()).status).toBe(404);
});

test('another salon gets 404, and a late upload does not undo a delete', async () => {
  const { user, query, save, put, get } = await newPhoto();
  const stranger = await server.signIn('ADMIN');
  await save();
  expect((await stranger.send(putAttachment, { query, body: BARE_JPEG })).status).toBe(404);
  await put(BARE_JPEG);
  expect((await stranger.send(getAttachment, { query })).status).toBe(404);

  await user.call(deleteRecord, { query: { ...query, type: 'photo' } });
  expect((await put(BARE_JPEG)).status).toBe(410);
  expect((await stranger.send(putAttachment, { query, body: BARE_JPEG })).status).toBe(404);
  expect((await get()).status).toBe(404);
});

test('a record of a type without pictures takes none', async () => {
  const { user, query, put } = await newPhoto();
  const body = { ...query, originalUuid: randomUUID(), copyUuid: randomUUID() };
  await user.call(saveRecord, { query: { type: 'conflict' }, body });
  expect((await put(BARE_JPEG)).status).toBe(404);
});
