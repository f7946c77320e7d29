import {
  keepPreviousData,
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useRef } from 'react';
import { v4 as randomUuid } from 'uuid';
import type * as v from 'valibot';
import type { BodyInput, Endpoint, QueryOf, ReplyOf } from '@/core/contract/endpoint';
import { IDEMPOTENCY_HEADER } from '@/core/contract/formulas';
import type { Api } from '@/device/api/client';
import { useAccount } from '@/hooks/account';
import { referenceSync } from '@/hooks/syncing';

export type JsonEndpoint = Endpoint & { reply: v.GenericSchema };

type Request<E extends Endpoint> = {
  deadlineMs?: number;
  headers?: Record<string, string>;
} & (E extends { query: object } ? { query: QueryOf<E> } : unknown) &
  (E extends { body: object } ? { body: BodyInput<E> } : unknown);

interface ReadOptions {
  enabled?: boolean;
  /** Shows the last reply until the next arrives, as a list does while its filter changes. */
  keepPrevious?: boolean;
  /** Reads again after so many milliseconds. */
  everyMs?: number;
}

type ReadArguments<E extends Endpoint> = E extends { query: object } | { body: object }
  ? [request: Request<E> & ReadOptions]
  : [request?: Request<E> & ReadOptions];

/** The compiler cannot match two conditional types while the endpoint is still generic. */
function call<E extends JsonEndpoint>(api: Api, endpoint: E, request: object): Promise<ReplyOf<E>> {
  return api.call<JsonEndpoint>(endpoint, request) as Promise<ReplyOf<E>>;
}

/** Reads an endpoint, and reads it again after every write. */
export function useRead<E extends JsonEndpoint>(
  endpoint: E,
  ...[options]: ReadArguments<E>
): UseQueryResult<ReplyOf<E>> {
  const { api } = useAccount();
  const { enabled = true, keepPrevious, everyMs, ...request }: ReadOptions = options ?? {};
  return useQuery<ReplyOf<E>>({
    queryKey: [endpoint.path, request],
    queryFn: () => call(api, endpoint, request),
    enabled,
    refetchInterval: everyMs,
    ...(keepPrevious && { placeholderData: keepPreviousData }),
  });
}

interface WriteOptions {
  /** Whether what is on screen is read again before the write counts as done. It is by default. */
  refetch?: boolean;
  /** Sends one idempotency key until a reply arrives, so that a second try creates nothing more. */
  creates?: boolean;
}

export function useWrite<E extends JsonEndpoint>(
  endpoint: E,
  { refetch = true, creates }: WriteOptions = {},
): UseMutationResult<ReplyOf<E>, Error, Request<E>> {
  const { api } = useAccount();
  const client = useQueryClient();
  const key = useRef<string>(undefined);
  return useMutation({
    mutationFn(request: Request<E>) {
      const headers = creates ? { [IDEMPOTENCY_HEADER]: (key.current ??= randomUuid()) } : {};
      return call(api, endpoint, { headers, ...request });
    },
    async onSuccess() {
      key.current = undefined;
      // Updates this device's offline copy now, without waiting for its next sync.
      void referenceSync.request();
      if (refetch) await client.invalidateQueries();
    },
  });
}
