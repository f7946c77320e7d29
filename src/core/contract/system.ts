import * as v from 'valibot';
import { ROLES } from '@/core/domain/roles';
import { endpoint } from './endpoint';

export const getHealth = endpoint({
  method: 'GET',
  path: '/public/api/health',
  summary: 'Check the server and its database',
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

export const getOpenApi = endpoint({
  method: 'GET',
  path: '/public/api/openapi.json',
  summary: 'Read this API as an OpenAPI 3.1 document',
  access: 'public',
  reply: v.looseObject({ openapi: v.string() }),
});
