import * as v from 'valibot';
import { ROLES } from '@/core/domain/roles';
import { UuidSchema } from '@/core/domain/values';
import { endpoint } from './endpoint';
import { DoneSchema } from './fields';

// An attachment is the picture of a record, and goes by that record's uuid.

export const ATTACHMENT_TYPE = 'image/jpeg';
export const MAX_ATTACHMENT_BYTES = 400_000;
/** Of the longer side. */
export const MAX_ATTACHMENT_PX = 1600;

const PATH = '/secured/api/attachments';
const QuerySchema = v.object({ uuid: UuidSchema });

export const putAttachment = endpoint({
  method: 'PUT',
  path: PATH,
  summary: 'Store the picture of a saved record: a JPEG without metadata. A repeat changes nothing',
  access: ROLES,
  query: QuerySchema,
  body: { kind: 'file', mediaTypes: [ATTACHMENT_TYPE], maxBytes: MAX_ATTACHMENT_BYTES },
  reply: DoneSchema,
});

export const getAttachment = endpoint({
  method: 'GET',
  path: PATH,
  summary: "The picture of a record of the caller's salon",
  access: ROLES,
  query: QuerySchema,
  reply: { kind: 'file', mediaTypes: [ATTACHMENT_TYPE] },
});
