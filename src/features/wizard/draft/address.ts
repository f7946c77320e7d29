import { useRouter, useSearch } from '@tanstack/react-router';
import { useCallback, useMemo } from 'react';
import * as v from 'valibot';
import { STAGES } from '@/core/domain/formula/stages';
import { UuidSchema } from '@/core/domain/values';

const lenient = <Schema extends v.GenericSchema>(schema: Schema) =>
  v.fallback(v.optional(schema), undefined);

const AddressSchema = v.object({
  draft: lenient(UuidSchema),
  stage: lenient(v.picklist(STAGES)),
  /** A saved formula's number. */
  id: lenient(v.string()),
  uuid: lenient(v.string()),
  newSkinCareProgram: lenient(v.literal('true')),
  /** The client with whom a new consultation starts. */
  client: lenient(UuidSchema),
  /** The uuid of a formula from which a new one starts. */
  repeat: lenient(v.string()),
  /** The follow-up from whose cream a new formula starts. */
  after: lenient(UuidSchema),
});
export type Address = v.InferOutput<typeof AddressSchema>;

export function useAddress(): Address {
  const search = useSearch({ from: '/signed-in/catalogue/formula' });
  return useMemo(() => v.parse(AddressSchema, search), [search]);
}

type ChangeAddress = (change: Address, options?: { replace: boolean }) => void;

/** Merges a change into the address. A parameter that is set to undefined leaves it. */
export function useChangeAddress(): ChangeAddress {
  const router = useRouter();
  return useCallback(
    (change, { replace } = { replace: false }) => {
      // The user may already be navigating to another page.
      if (!router.latestLocation.pathname.startsWith('/formula')) return;
      void router.navigate({
        to: '/formula',
        search: (search) => ({ ...search, ...change }),
        replace,
        resetScroll: !replace,
        // Asking a blocker takes a moment, in which the next change would miss this one.
        ignoreBlocker: true,
      });
    },
    [router],
  );
}
