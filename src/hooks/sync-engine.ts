export { syncRecords } from '@/device/sync/records';
export { refreshProductPhotos } from '@/device/sync/product-photos';
export { refreshReferenceData } from '@/device/sync/reference-data';
export { uploadForAll } from '@/device/sync/uploads';
