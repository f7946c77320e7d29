import { Box } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useAccount } from '@/hooks/account';
import { useLiveQuery } from '@/hooks/live';
import { Jpeg } from '../photo/jpeg';

const FITTED = { boxSize: 'full', objectFit: 'contain' } as const;

interface PhotoFrameProps {
  bytes: ArrayBuffer | undefined;
  size: string;
  /** Empty where the product's name stands beside it. */
  alt?: string;
}

/** It keeps its size while it is empty, so that nothing moves when the picture arrives. */
export function PhotoFrame({ bytes, size, alt = '' }: PhotoFrameProps): ReactNode {
  return (
    <Box
      flex="none"
      boxSize={size}
      overflow="hidden"
      bg={bytes ? 'white' : 'bg.muted'}
      borderWidth="1px"
      rounded="md"
    >
      {bytes && <Jpeg bytes={bytes} alt={alt} css={FITTED} />}
    </Box>
  );
}

/** A product's photo, from this device's copy. */
export function ProductPhoto({ photo, size }: { photo: string; size: string }): ReactNode {
  const { store } = useAccount();
  const bytes = useLiveQuery(() => store.productPhotos.get(photo), [store, photo]);
  return <PhotoFrame bytes={bytes} size={size} />;
}
