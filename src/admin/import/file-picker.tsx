import { useState, type ReactNode } from 'react';
import { MAX_FILE_BYTES, MAX_FILE_MEGABYTES } from '@/core/contract/catalogue-files';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { FileZone } from '@/ui/file-zone';
import type { ChosenFile } from './use-import';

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

  const choose = (chosen: File): void => {
    const id = performance.now();
    if (chosen.size > MAX_FILE_BYTES) {
      return reject(t('IMPORT_FILE_TOO_LARGE', { megabytes: MAX_FILE_MEGABYTES }));
    }
    setProblem(undefined);
    chosen.arrayBuffer().then(
      (bytes) => onChange({ id, name: chosen.name, content: new Blob([bytes]) }),
      () => reject(t('IMPORT_UNREADABLE')),
    );
  };

  return (
    <>
      <FileZone
        label={t('IMPORT_CHOOSE_FILE')}
        hint={t(file ? 'IMPORT_CHOOSE_ANOTHER' : 'IMPORT_DROP_FILE', {
          megabytes: MAX_FILE_MEGABYTES,
        })}
        accept={accept}
        fileName={file?.name}
        onChoose={choose}
      />
      {problem && <Alert tone="danger">{problem}</Alert>}
    </>
  );
}
