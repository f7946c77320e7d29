import type { IncomingMessage } from 'node:http';
import * as v from 'valibot';
import { faultOf } from '@/core/contract/faults';
import { ApiError, refuse } from './api-error';

const MEGABYTE = 1024 * 1024;
const UTF8 = new TextDecoder('utf-8', { fatal: true });

/** Refuses with the first fault, so that a large bad input costs no more than a small one. */
export function parseInput<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (!result.success) throw new ApiError('INVALID', result.issues.map(faultOf));
  return result.output;
}

/** An empty value, as in `?search=&pageNo=`, counts as left out. */
export function parseQuery(schema: v.GenericSchema, query: Record<string, string>): unknown {
  const given = Object.entries(query).filter(([, value]) => value !== '');
  return parseInput(schema, Object.fromEntries(given));
}

function readJson(bytes: Uint8Array): unknown {
  try {
    return bytes.length === 0 ? undefined : JSON.parse(UTF8.decode(bytes));
  } catch {
    return refuse('INVALID', 'ERROR_MALFORMED_BODY');
  }
}

export function parseJsonBody(schema: v.GenericSchema, bytes: Uint8Array): unknown {
  const json = readJson(bytes);
  // Valibot would take a list for an object with no fields.
  if (Array.isArray(json) && schema.type !== 'array') refuse('INVALID', 'ERROR_MALFORMED_BODY');
  return parseInput(schema, json);
}

/** Keeps no more than the limit in memory, whether or not the sender declared a length. */
export function readBody(incoming: IncomingMessage, maxBytes: number): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const refuseSize = (): void => {
      const param = String(Math.floor((100 * maxBytes) / MEGABYTE) / 100);
      reject(new ApiError('TOO_LARGE', { translationKey: 'ERROR_TOO_LARGE', param }));
    };
    const refuseBroken = (): void =>
      reject(new ApiError('INVALID', { translationKey: 'ERROR_MALFORMED_BODY' }));
    if (Number(incoming.headers['content-length']) > maxBytes) return refuseSize();
    if (incoming.destroyed) return refuseBroken();

    const chunks: Buffer[] = [];
    let size = 0;
    const keep = (chunk: Buffer): void => {
      size += chunk.length;
      if (size <= maxBytes) return void chunks.push(chunk);
      incoming.off('data', keep);
      refuseSize();
    };
    incoming.on('data', keep);
    incoming.once('end', () => resolve(Buffer.concat(chunks)));
    incoming.once('error', refuseBroken);
  });
}
