import { Flex, chakra } from '@chakra-ui/react';
import { CloudOff, Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SavedPhoto } from '@/device/db/photos';
import { useLanguage } from '@/hooks/use-language';
import { VisuallyHidden } from '@/ui/visually-hidden';
import { Jpeg } from './jpeg';
import { usePicture } from './use-photos';

/** Its children lie over each other, and fill it. */
export const Frame = chakra('span', {
  base: {
    display: 'block',
    position: 'relative',
    overflow: 'hidden',
    w: 'full',
    bg: 'bg.muted',
    borderRadius: 'md',
    '& > *': { position: 'absolute', inset: 0, boxSize: 'full', objectFit: 'contain' },
  },
});

const ABSENCES = {
  elsewhere: { Icon: Hourglass, text: 'PHOTO_ELSEWHERE' },
  unreachable: { Icon: CloudOff, text: 'PHOTO_UNREACHABLE' },
} as const;

/** A photo's picture, or why it cannot be shown. It belongs in a `Frame`. */
export function Picture({ photo }: { photo: SavedPhoto }): ReactNode {
  const { t, format } = useLanguage();
  const picture = usePicture(photo);
  const name = t('PHOTO_OF', { time: format.dateTime(photo.createdDate) });
  // The button around a picture takes its name from it, also while it loads.
  if (picture === 'loading') return <VisuallyHidden aria-busy>{name}</VisuallyHidden>;
  if (typeof picture !== 'string') {
    return <Jpeg bytes={picture} alt={name} />;
  }
  const { Icon, text } = ABSENCES[picture];
  return (
    <Flex
      as="span"
      direction="column"
      align="center"
      justify="center"
      gap="1"
      p="2"
      color="fg.muted"
      fontSize="sm"
      textAlign="center"
    >
      <Icon size="1.5em" />
      {t(text)}
    </Flex>
  );
}
