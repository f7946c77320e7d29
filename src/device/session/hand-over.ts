import type { HandOver } from '@/device/db/device-store';
import type { Device } from './device';

// While a client holds the tablet, a setting of the device hides the app. It is no part of the
// address or of a tab, so Back, a reload and a second tab all show the client's form.

export async function startHandOver({ store }: Device, handOver: HandOver): Promise<void> {
  await store.write(() => store.settings.set('handOver', handOver));
}

export function markSigned({ store }: Device, deniedCautionIds: number[]): Promise<void> {
  return store.write(async () => {
    const handOver = await store.settings.get('handOver');
    if (handOver)
      await store.settings.set('handOver', { ...handOver, signed: { deniedCautionIds } });
  });
}

/** The consultant's PIN, if there is one, must have been checked. */
export function endHandOver({ store }: Device): Promise<void> {
  return store.write(() => store.settings.remove('handOver'));
}
