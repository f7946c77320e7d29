import { toJsonSchema, type JsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';
import { isFileBody, type Endpoint, type FileBody } from '@/core/contract/endpoint';
import { ErrorBodySchema } from '@/core/contract/errors';
import { RELEASE } from '@/core/release';

type Side = 'input' | 'output';

/** A check that JSON Schema cannot express is left out. The server makes it all the same. */
function describeSchema(schema: v.GenericSchema, typeMode: Side): JsonSchema {
  const { $schema: _dialect, ...described } = toJsonSchema(schema, {
    target: 'draft-2020-12',
    errorMode: 'ignore',
    typeMode,
  });
  return described;
}

function describeContent(body: v.GenericSchema | FileBody, side: Side): object {
  if (isFileBody(body)) return Object.fromEntries(body.mediaTypes.map((type) => [type, {}]));
  return { 'application/json': { schema: describeSchema(body, side) } };
}

function describeQuery(query: v.GenericSchema): object[] {
  const { properties = {}, required = [] } = describeSchema(query, 'input');
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    in: 'query',
    required: required.includes(name),
    schema,
  }));
}

function describeOperation({ summary, access, query, body, reply }: Endpoint): object {
  return {
    summary,
    // OpenAPI 3.1 reads the entries as alternatives, and the names within one as all required.
    security: access === 'public' ? [] : access.map((role) => ({ bearer: [role] })),
    parameters: query && describeQuery(query),
    requestBody: body && {
      required: isFileBody(body) || !v.is(body, undefined),
      content: describeContent(body, 'input'),
    },
    responses: {
      200: { description: 'Success', content: describeContent(reply, 'output') },
      default: { $ref: '#/components/responses/Refusal' },
    },
  };
}

export function describeApi(endpoints: Endpoint[]): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const endpoint of endpoints.toSorted((one, other) => one.path.localeCompare(other.path))) {
    (paths[endpoint.path] ??= {})[endpoint.method.toLowerCase()] = describeOperation(endpoint);
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Mixtura', version: RELEASE },
    paths,
    components: {
      securitySchemes: { bearer: { type: 'http', scheme: 'bearer', bearerFormat: 'JWT' } },
      responses: {
        Refusal: { description: 'An error', content: describeContent(ErrorBodySchema, 'output') },
      },
    },
  };
}
