import { getAvailable, getDisallowed, saveAvailable, saveDisallowed } from '@/core/contract/offer';

/** The two lists that a region keeps. `favours` says whether being listed is good for a product. */
export const OFFER_LISTS = {
  AVAILABLE: { name: 'AVAILABLE', read: getAvailable, save: saveAvailable, favours: true },
  DISALLOWED: { name: 'DISALLOWED', read: getDisallowed, save: saveDisallowed, favours: false },
} as const;

export type OfferList = (typeof OFFER_LISTS)[keyof typeof OFFER_LISTS];
