import { chakra } from '@chakra-ui/react';
import { FileSpreadsheet, Upload } from 'lucide-react';
import { useState, type ChangeEvent, type ReactNode } from 'react';
import { MAX_FILE_BYTES, MAX_FILE_MEGABYTES } from '@/core/contract/catalogue-files';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { coveringInputStyle } from '@/ui/theme/recipes';
import type { ChosenFile } from './use-import';

// The input covers the zone, so the browser itself takes a dropped file.
const Zone = chakra('div', {
  base: {
    position: 'relative',
    display: 'grid',
    justifyItems: 'center',
    gap: '1',
    p: '6',
    color: 'accent',
    textAlign: 'center',
    overflowWrap: 'anywhere',
    border: '1px dashed {colors.border.strong}',
    borderRadius: 'md',
    _hover: { bg: 'accent.subtle' },
    '& input': { ...coveringInputStyle, fontSize: 0 },
    '& input::file-selector-button': { visibility: 'hidden' },
  },
});

interface FilePickerProps {
  accept: string;
  file: ChosenFile | undefined;
  onChange: (file: ChosenFile | undefined) => void;
}

export function FilePicker({ accept, file, onChange }: FilePickerProps): ReactNode {
  const { t } = useLanguage();
  const [problem, setProblem] = useState<string>();
  const reject = (message: string): void => {
    setProblem(message);
    onChange(undefined);
  };

  const choose = ({ target, timeStamp }: ChangeEvent<HTMLInputElement>): void => {
    const chosen = target.files?.[0];
    // Otherwise the same file, once corrected, could not be chosen again.
    target.value = '';
    if (!chosen) return;
    if (chosen.size > MAX_FILE_BYTES) {
      return reject(t('IMPORT_FILE_TOO_LARGE', { megabytes: MAX_FILE_MEGABYTES }));
    }
    setProblem(undefined);
    chosen.arrayBuffer().then(
      (bytes) => onChange({ id: timeStamp, name: chosen.name, content: new Blob([bytes]) }),
      () => reject(t('IMPORT_UNREADABLE')),
    );
  };

  return (
    <>
      <Zone>
        {file ? <FileSpreadsheet size={26} /> : <Upload size={26} />}
        <chakra.p fontWeight="semibold">{file?.name ?? t('IMPORT_CHOOSE_FILE')}</chakra.p>
        <chakra.p color="fg.muted">
          {t(file ? 'IMPORT_CHOOSE_ANOTHER' : 'IMPORT_DROP_FILE', {
            megabytes: MAX_FILE_MEGABYTES,
          })}
        </chakra.p>
        <input type="file" accept={accept} aria-label={t('IMPORT_CHOOSE_FILE')} onChange={choose} />
      </Zone>
      {problem && <Alert tone="danger">{problem}</Alert>}
    </>
  );
}
