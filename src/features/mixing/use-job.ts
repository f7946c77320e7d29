import { getRouteApi, useRouter } from '@tanstack/react-router';
import { useEffect, useMemo } from 'react';
import type { PriceList } from '@/core/domain/price/price-list';
import type { Shelf } from '@/core/domain/shelf/shelf';
import { findClient, type SavedClient } from '@/device/db/clients';
import { findFormula, type SavedFormula } from '@/device/db/formulas';
import { readPriceList } from '@/device/db/prices';
import { readShelf } from '@/device/db/shelf';
import { useAccount } from '@/hooks/account';
import { useLiveQuery } from '@/hooks/live';
import { findFormulaOpenedIn, openBench, readProgress, type Progress } from './progress';

const route = getRouteApi('/signed-in/catalogue/mixing');

interface Job {
  formula: SavedFormula | undefined;
  client: SavedClient | undefined;
  progress: Progress;
  shelf: Shelf;
  priceList: PriceList | undefined;
}

/**
 * What the bench mixes. If the consultant's version becomes a conflict copy, the address names the
 * colleague's recipe, so the bench follows its progress instead. That outlasts a reload.
 */
export function useJob(): Job | undefined {
  const { store } = useAccount();
  const { history } = useRouter();
  const { formula: asked = '' } = route.useSearch();
  // Read once for each address, since the location changes before this page is left.
  const historyKey = useMemo(() => `${history.location.state.key} ${asked}`, [history, asked]);

  const job = useLiveQuery(async () => {
    const uuid = (await findFormulaOpenedIn(store, historyKey)) ?? asked;
    const formula = await findFormula(store, uuid);
    const client = formula?.clientUuid ? await findClient(store, formula.clientUuid) : undefined;
    const [shelf, priceList] = [await readShelf(store), await readPriceList(store)];
    return { formula, client, shelf, priceList, progress: await readProgress(store, uuid) };
  }, [store, historyKey, asked]);

  useEffect(() => {
    // A full tablet says so at the first tick.
    openBench(store, asked, historyKey).catch(() => undefined);
  }, [store, asked, historyKey]);

  return job;
}
