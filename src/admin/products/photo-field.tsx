import { Flex } from '@chakra-ui/react';
import { useMutation, useQuery } from '@tanstack/react-query';
import { ImagePlus, Trash2 } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { ATTACHMENT_TYPE } from '@/core/contract/attachments';
import {
  getProductPhoto,
  MAX_PRODUCT_PHOTO_BYTES,
  MAX_PRODUCT_PHOTO_PX,
  putProductPhoto,
} from '@/core/contract/product-photos';
import { faultOfError } from '@/device/api/errors';
import { shrinkPhoto } from '@/entities/photo/shrink-photo';
import { PhotoFrame } from '@/entities/product/product-photo';
import { useAccount } from '@/hooks/account';
import { useLanguage } from '@/hooks/use-language';
import { Button } from '@/ui/button';
import { Field } from '@/ui/field';

const MAX_FILE_MB = 20;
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
  const picker = useRef<HTMLInputElement>(null);
  const { data: bytes } = useQuery({
    queryKey: [getProductPhoto.path, photo],
    queryFn: async () => (await api.download(getProductPhoto, { query: { photo } })).arrayBuffer(),
    enabled: photo !== '',
  });
  const upload = useMutation({
    /** Resolves with what is wrong with the file, if anything is. */
    async mutationFn(file: File) {
      if (file.size > MAX_FILE_MB * 2 ** 20) return t('ERROR_LOGO_TOO_LARGE');
      const shrunk = await shrinkPhoto(file, LIMITS).catch(() => undefined);
      if (!shrunk) return t('ERROR_LOGO_UNREADABLE');
      const body = new Blob([shrunk], { type: ATTACHMENT_TYPE });
      onChange((await api.call(putProductPhoto, { body })).photo);
      return undefined;
    },
  });

  function take(input: HTMLInputElement): void {
    const file = input.files?.[0];
    // Choosing the same file again must count as a change.
    input.value = '';
    if (file) onUpload(upload.mutateAsync(file).catch(() => undefined));
  }

  return (
    <Field
      label={t('PRODUCT_PHOTO')}
      hint={t('ACCOUNT_LOGO_HINT', { megabytes: MAX_FILE_MB })}
      error={upload.error ? describeFault(faultOfError(upload.error)) : (upload.data ?? error)}
    >
      {({ id, 'aria-describedby': notes }) => (
        <Flex wrap="wrap" align="center" gap="3">
          <input
            id={id}
            ref={picker}
            hidden
            type="file"
            accept="image/png,image/jpeg,image/webp"
            onChange={(event) => take(event.target)}
          />
          {photo && <PhotoFrame bytes={bytes} size="6rem" alt={t('PRODUCT_PHOTO')} />}
          <Button
            icon={ImagePlus}
            busy={upload.isPending}
            aria-describedby={notes}
            onClick={() => picker.current?.click()}
          >
            {t('ACCOUNT_LOGO_CHOOSE')}
          </Button>
          {photo && (
            <Button variant="quiet" icon={Trash2} onClick={() => onChange('')}>
              {t('PRODUCT_PHOTO_REMOVE')}
            </Button>
          )}
        </Flex>
      )}
    </Field>
  );
}
