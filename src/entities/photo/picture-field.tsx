import { Flex } from '@chakra-ui/react';
import { ImagePlus, Trash2 } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { Button } from '@/ui/button';
import { Field } from '@/ui/field';
import { takeFile } from '@/ui/take-file';

export const MAX_PICTURE_FILE_MB = 20;

export const isTooLarge = (file: File): boolean => file.size > MAX_PICTURE_FILE_MB * 2 ** 20;

export interface PictureTexts {
  label: string;
  hint: string;
  choose: string;
  remove: string;
}

interface PictureFieldProps {
  texts: PictureTexts;
  /** Empty while there is no picture. */
  preview: ReactNode;
  error: string | undefined;
  busy?: boolean;
  onChoose: (file: File) => void;
  onRemove: () => void;
}

export function PictureField(props: PictureFieldProps): ReactNode {
  const { texts, preview, error, busy, onChoose, onRemove } = props;
  const picker = useRef<HTMLInputElement>(null);
  return (
    <Field label={texts.label} hint={texts.hint} error={error}>
      {({ id, 'aria-describedby': notes }) => (
        <Flex wrap="wrap" align="center" gap="3">
          <input
            id={id}
            ref={picker}
            hidden
            type="file"
            accept="image/png,image/jpeg,image/webp"
            onChange={({ target }) => takeFile(target, onChoose)}
          />
          {preview}
          <Button
            icon={ImagePlus}
            busy={busy}
            aria-describedby={notes}
            onClick={() => picker.current?.click()}
          >
            {texts.choose}
          </Button>
          {preview && (
            <Button variant="quiet" icon={Trash2} onClick={onRemove}>
              {texts.remove}
            </Button>
          )}
        </Flex>
      )}
    </Field>
  );
}
