import { v5 as derivedUuid } from 'uuid';

/**
 * The idempotency key of the copy that a conflict makes of an entry. It is derived, so that two
 * tablets that hold the same entry, one of them from a file, make the same write.
 */
export const copyKeyOf = (key: string): string => derivedUuid('copy', key);
