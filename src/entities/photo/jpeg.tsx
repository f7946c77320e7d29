import { chakra, type SystemStyleObject } from '@chakra-ui/react';
import { useEffect, useRef, type ReactNode } from 'react';
import { ATTACHMENT_TYPE } from '@/core/contract/attachments';

interface JpegProps {
  bytes: ArrayBuffer;
  alt: string;
  css?: SystemStyleObject;
}

export function Jpeg({ bytes, alt, css }: JpegProps): ReactNode {
  const image = useRef<HTMLImageElement>(null);
  useEffect(() => {
    const url = URL.createObjectURL(new Blob([bytes], { type: ATTACHMENT_TYPE }));
    image.current?.setAttribute('src', url);
    return () => URL.revokeObjectURL(url);
  }, [bytes]);
  return <chakra.img ref={image} alt={alt} css={css} />;
}
