import { Grid } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import type { SavedPhoto } from '@/device/db/photos';
import { useLanguage } from '@/hooks/use-language';
import { Dialog } from '@/ui/dialog';
import { SelectField } from '@/ui/select-field';
import { Frame, Picture } from './picture';

interface SideProps {
  label: string;
  photos: SavedPhoto[];
  /** Shows until another is chosen, and if the chosen one is deleted. */
  preset: SavedPhoto | undefined;
}

function Side({ label, photos, preset }: SideProps): ReactNode {
  const { format } = useLanguage();
  const [chosen, setChosen] = useState<string>();
  const photo = photos.find(({ uuid }) => uuid === chosen) ?? preset;
  return (
    <Grid gap="3" minW={0}>
      <SelectField
        label={label}
        value={photo?.uuid}
        onChange={({ target }) => setChosen(target.value)}
      >
        {photos.map(({ uuid, createdDate }, index) => (
          // Numbered, since several are often taken in one minute.
          <option key={uuid} value={uuid}>
            {format.number(photos.length - index)} · {format.dateTime(createdDate)}
          </option>
        ))}
      </SelectField>
      <Frame h="60dvh">{photo && <Picture photo={photo} />}</Frame>
    </Grid>
  );
}

/** Any two photos side by side: at first the earliest and the latest. */
export function CompareDialog({
  photos,
  onClose,
}: {
  photos: SavedPhoto[];
  onClose: () => void;
}): ReactNode {
  const { t } = useLanguage();
  return (
    <Dialog title={t('PHOTO_COMPARE')} width="page" onClose={onClose}>
      <Grid templateColumns="1fr 1fr" gap="4">
        <Side label={t('PHOTO_LEFT')} photos={photos} preset={photos.at(-1)} />
        <Side label={t('PHOTO_RIGHT')} photos={photos} preset={photos[0]} />
      </Grid>
    </Dialog>
  );
}
