import { chakra } from '@chakra-ui/react';
import { FileSpreadsheet, Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { takeFile } from './take-file';
import { coveringInputStyle } from './theme/recipes';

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

interface FileZoneProps {
  label: string;
  hint: string;
  accept: string;
  /** Of the file that was chosen. It takes the label's place. */
  fileName: string | undefined;
  onChoose: (file: File) => void;
}

/** Where a spreadsheet is chosen or dropped. */
export function FileZone({ label, hint, accept, fileName, onChoose }: FileZoneProps): ReactNode {
  return (
    <Zone>
      {fileName ? <FileSpreadsheet size={26} /> : <Upload size={26} />}
      <chakra.p fontWeight="semibold">{fileName ?? label}</chakra.p>
      <chakra.p color="fg.muted">{hint}</chakra.p>
      <input
        type="file"
        accept={accept}
        aria-label={label}
        onChange={({ target }) => takeFile(target, onChoose)}
      />
    </Zone>
  );
}
