import { useNavigate } from '@tanstack/react-router';
import { dayOf } from '@/core/domain/day';
import type { Bill } from '@/core/domain/price/sale';
import type { SavedClient } from '@/device/db/clients';
import { useAccount } from '@/hooks/account';
import { useCatalogue } from '@/hooks/catalogue';
import { now } from '@/hooks/device';
import { loadPrintLanguage } from '@/hooks/print-language';
import { useBusy } from '@/hooks/use-busy';
import { useStorageWrite } from '@/ui/use-storage-write';
import { awaitingLabel } from './awaiting-label';
import { batchOf } from './batch-of';
import type { Plan } from './plan';
import { finishMixing, mixingDayOf, type Progress } from './progress';

interface Jar {
  formulaUuid: string;
  client: SavedClient | undefined;
  plan: Plan;
  bill: Bill | undefined;
  lots: Progress['lots'];
  progress: Progress;
}

/** Records the batch, and leads on to its label. */
export function useFinish(jar: Jar): { finish: () => void; busy: boolean } {
  const { client, plan, bill, progress, ...noted } = jar;
  const { store } = useAccount();
  const catalogue = useCatalogue();
  const navigate = useNavigate();
  const write = useStorageWrite();
  const [busy, whileBusy] = useBusy();

  async function record(): Promise<void> {
    const translator = await loadPrintLanguage(client?.language);
    const time = now();
    const days = { mixedOn: mixingDayOf(progress, dayOf(time)), reviewOn: progress.reviewOn };
    const input = batchOf(plan, { ...noted, ...days, catalogue, translator });
    const batch = await finishMixing(store, input, time, bill);
    if (!batch) return;
    awaitingLabel.add(batch.uuid);
    await navigate({ to: '/batch', search: { uuid: batch.uuid }, replace: true });
  }

  return { finish: () => write(whileBusy(record)), busy };
}
