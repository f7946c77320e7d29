import { useMutation } from '@tanstack/react-query';
import { useMemo, useState } from 'react';
import type { Offer } from '@/core/contract/offer';
import { faultOfError } from '@/device/api/errors';
import { useLanguage } from '@/hooks/use-language';
import { notify } from '@/ui/notify';
import type { EditorStatus } from '../kit/editor-shell';
import { useWrite } from '../kit/use-endpoint';
import type { OfferList } from './offer-lists';

/** Whether a product is to be listed, by region and then by product. */
type Edits = ReadonlyMap<number, ReadonlyMap<number, boolean>>;

export interface OfferDraft extends EditorStatus {
  isListed: (regionId: number, productId: number) => boolean;
  isEdited: (regionId: number, productId: number) => boolean;
  set: (regionId: number, productIds: readonly number[], isListed: boolean) => void;
  discard: () => void;
}

/** Unsaved edits of an offer. Only they are sent, so that a colleague's edits meanwhile stay. */
export function useOfferDraft(list: OfferList, offer: Offer, onSaved?: () => void): OfferDraft {
  const { t, describeFault } = useLanguage();
  const write = useWrite(list.save);
  const [edits, setEdits] = useState<Edits>(new Map());
  const stored = useMemo(
    () => new Map(offer.regions.map(({ id }) => [id, new Set(offer.regionProductMap[id])])),
    [offer],
  );
  const isStored = (regionId: number, productId: number): boolean =>
    stored.get(regionId)?.has(productId) ?? false;
  const isListed = (regionId: number, productId: number): boolean =>
    edits.get(regionId)?.get(productId) ?? isStored(regionId, productId);

  const set: OfferDraft['set'] = (regionId, productIds, listed) => {
    if (saving.isPending) return;
    const ofRegion = new Map(edits.get(regionId));
    for (const id of productIds) {
      if (isStored(regionId, id) === listed) ofRegion.delete(id);
      else ofRegion.set(id, listed);
    }
    setEdits(new Map([...edits, [regionId, ofRegion] as const].filter(([, { size }]) => size > 0)));
  };

  const saving = useMutation({
    async mutationFn() {
      for (const [regionId, ofRegion] of edits) {
        const ids = [...ofRegion.keys()];
        const productIds = ids.filter((id) => ofRegion.get(id));
        const previousProductIds = ids.filter((id) => !ofRegion.get(id));
        await write.mutateAsync({ body: { regionId, productIds, previousProductIds } });
      }
    },
    onSuccess() {
      setEdits(new Map());
      notify({ type: 'SUCCESS', message: t('ADMIN_SAVED') });
      onSaved?.();
    },
  });

  return {
    isListed,
    isEdited: (region, product) => isListed(region, product) !== isStored(region, product),
    set,
    discard() {
      setEdits(new Map());
      saving.reset();
    },
    submit(event) {
      event.preventDefault();
      if (!saving.isPending) saving.mutate();
    },
    dirty: edits.size > 0,
    busy: saving.isPending,
    failure: saving.error ? describeFault(faultOfError(saving.error)) : undefined,
  };
}
