import * as v from 'valibot';
import { ADMINS, ROLES } from '@/core/domain/roles';
import { endpoint } from './endpoint';
import { MailFailureSchema } from './mail-failure';

export const getHealth = endpoint({
  method: 'GET',
  path: '/public/api/health',
  summary: 'Check that the server can read and write its database',
  access: 'public',
  reply: v.object({ status: v.literal('ok') }),
});

export const getServerVersion = endpoint({
  method: 'GET',
  path: '/secured/api/version',
  summary: "Read the release that the server runs, and the id of the texts' version",
  access: ROLES,
  reply: v.object({ version: v.string(), id: v.number() }),
});

const HealthSchema = v.picklist(['ok', 'unreachable', 'writesFail', 'diskFull']);
export type Health = v.InferOutput<typeof HealthSchema>;

const StatusSchema = v.object({
  release: v.string(),
  checkedAt: v.string(),
  database: v.object({ engine: v.string(), health: HealthSchema, bytes: v.number() }),
  /** Null with PostgreSQL. */
  disk: v.nullable(v.object({ freeBytes: v.number(), totalBytes: v.number() })),
  lastBackupAt: v.nullable(v.string()),
  mail: v.object({
    hasServer: v.boolean(),
    waiting: v.number(),
    /** The latest 50. */
    failures: v.array(
      v.object({
        id: v.number(),
        recipient: v.string(),
        failure: MailFailureSchema,
        failedAt: v.string(),
        isGivenUp: v.boolean(),
      }),
    ),
  }),
  /** The valid logins, by the release that their app names. */
  releases: v.array(
    v.object({ release: v.nullable(v.string()), logins: v.number(), lastContactAt: v.string() }),
  ),
});
export type Status = v.InferOutput<typeof StatusSchema>;

export const getStatus = endpoint({
  method: 'GET',
  path: '/secured/api/admin/status',
  summary: 'Read the state of the database, the disk, mail, backups and the releases in use',
  access: ADMINS,
  reply: StatusSchema,
});

export const getOpenApi = endpoint({
  method: 'GET',
  path: '/public/api/openapi.json',
  summary: 'Read this API as an OpenAPI 3.1 document',
  access: 'public',
  reply: v.looseObject({ openapi: v.string() }),
});
