import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ATTACHMENT_TYPE } from '@/core/contract/attachments';
import {
  getProductPhoto,
  MAX_PRODUCT_PHOTO_BYTES,
  MAX_PRODUCT_PHOTO_PX,
  putProductPhoto,
} from '@/core/contract/product-photos';
import { faultOfError } from '@/device/api/errors';
import { isTooLarge, MAX_PICTURE_FILE_MB, PictureField } from '@/entities/photo/picture-field';
import { shrinkPhoto } from '@/entities/photo/shrink-photo';
import { PhotoFrame } from '@/entities/product/product-photo';
import { useAccount } from '@/hooks/account';
import { useLanguage } from '@/hooks/use-language';

const LIMITS = {
  steps: [
    { side: MAX_PRODUCT_PHOTO_PX, quality: 0.8 },
    { side: MAX_PRODUCT_PHOTO_PX, quality: 0.6 },
    { side: 200, quality: 0.6 },
  ],
  maxBytes: MAX_PRODUCT_PHOTO_BYTES,
};

interface PhotoFieldProps {
  /** Its hash, or empty. */
  photo: string;
  error: string | undefined;
  onChange: (photo: string) => void;
  onUpload: (upload: Promise<unknown>) => void;
}

/** A chosen picture is shrunk and uploaded at once, and becomes the product's with the save. */
export function PhotoField({ photo, error, onChange, onUpload }: PhotoFieldProps): ReactNode {
  const { t, describeFault } = useLanguage();
  const { api } = useAccount();
  const { data: bytes } = useQuery({
    queryKey: [getProductPhoto.path, photo],
    queryFn: async () => (await api.download(getProductPhoto, { query: { photo } })).arrayBuffer(),
    enabled: photo !== '',
  });
  const upload = useMutation({
    /** Resolves with what is wrong with the file, if anything is. */
    async mutationFn(file: File) {
      if (isTooLarge(file)) return t('ERROR_LOGO_TOO_LARGE');
      const shrunk = await shrinkPhoto(file, LIMITS).catch(() => undefined);
      if (!shrunk) return t('ERROR_LOGO_UNREADABLE');
      const body = new Blob([shrunk], { type: ATTACHMENT_TYPE });
      onChange((await api.call(putProductPhoto, { body })).photo);
      return undefined;
    },
  });

  return (
    <PictureField
      texts={{
        label: t('PRODUCT_PHOTO'),
        hint: t('ACCOUNT_LOGO_HINT', { megabytes: MAX_PICTURE_FILE_MB }),
        choose: t('ACCOUNT_LOGO_CHOOSE'),
        remove: t('PRODUCT_PHOTO_REMOVE'),
      }}
      preview={photo && <PhotoFrame bytes={bytes} size="6rem" alt={t('PRODUCT_PHOTO')} />}
      error={upload.error ? describeFault(faultOfError(upload.error)) : (upload.data ?? error)}
      busy={upload.isPending}
      onChoose={(file) => onUpload(upload.mutateAsync(file).catch(() => undefined))}
      onRemove={() => onChange('')}
    />
  );
}
