import type { MessageKey } from '@/core/i18n/keys';
import type { SyncProblem } from '@/device/db/rows';

/** `label` is short enough for the header. */
export const PROBLEM_TEXTS: Record<SyncProblem, Record<'label' | 'title' | 'hint', MessageKey>> = {
  noNetwork: { label: 'SYNC_OFFLINE', title: 'SYNC_FAILING', hint: 'SYNC_FAILING_HINT' },
  serverFault: {
    label: 'SYNC_SERVER_FAULT_LABEL',
    title: 'SYNC_SERVER_FAULT',
    hint: 'SYNC_SERVER_FAULT_HINT',
  },
  storageFull: { label: 'SYNC_FULL_LABEL', title: 'SYNC_FULL', hint: 'SYNC_FULL_HINT' },
  deviceFault: {
    label: 'SYNC_DEVICE_FAULT_LABEL',
    title: 'SYNC_DEVICE_FAULT',
    hint: 'SYNC_DEVICE_FAULT_HINT',
  },
  signInNeeded: { label: 'SYNC_SIGN_IN_LABEL', title: 'SYNC_SIGN_IN', hint: 'SYNC_SIGN_IN_HINT' },
  updateNeeded: { label: 'SYNC_UPDATE_LABEL', title: 'SYNC_UPDATE', hint: 'SYNC_UPDATE_HINT' },
};
