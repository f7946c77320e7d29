export { syncRecords } from '@/device/sync/records';
export { refreshReferenceData } from '@/device/sync/reference-data';
export { uploadForAll } from '@/device/sync/uploads';
