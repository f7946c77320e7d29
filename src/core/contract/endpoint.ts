import type * as v from 'valibot';
import type { Role } from '@/core/domain/roles';

/** A body that travels as bytes, not as JSON. */
export interface FileBody {
  kind: 'file';
  mediaTypes: readonly string[];
  /** For a request: the size past which it is refused. */
  maxBytes?: number;
}

export interface Endpoint {
  method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  path: string;
  summary: string;
  /** Who may call it. There is no default, so nothing is open by omission. */
  access: 'public' | readonly Role[];
  /** Whether a login that must first change its password may call it. */
  openDuringForcedChange?: true;
  query?: v.GenericSchema;
  body?: v.GenericSchema | FileBody;
  reply: v.GenericSchema | FileBody;
}

/** Every reply of the server has it, and no Wi-Fi login page does. */
export const REQUEST_ID_HEADER = 'X-Request-Id';

/** The app names its release in it. Release 0.2.0 and older ones send none. */
export const RELEASE_HEADER = 'Mixtura-Release';

export const MAX_JSON_BYTES = 1024 * 1024;

export function endpoint<const Declared extends Endpoint>(declared: Declared): Declared {
  return declared;
}

export const isFileBody = (body: v.GenericSchema | FileBody): body is FileBody =>
  body.kind === 'file';

type Input<Part> = Part extends v.GenericSchema ? v.InferInput<Part> : never;
type Output<Part> = Part extends v.GenericSchema ? v.InferOutput<Part> : never;

/** The query after parsing, as a handler reads it and a caller writes it. */
export type QueryOf<E extends Endpoint> = Output<E['query']>;
/** The body as a caller sends it. */
export type BodyInput<E extends Endpoint> = E['body'] extends FileBody ? Blob : Input<E['body']>;
/** The body after parsing, as a handler reads it. */
export type BodyOf<E extends Endpoint> = E['body'] extends FileBody
  ? Uint8Array
  : Output<E['body']>;
/** A JSON reply after parsing. */
export type ReplyOf<E extends Endpoint> = Output<E['reply']>;
