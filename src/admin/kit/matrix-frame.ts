import { chakra } from '@chakra-ui/react';

/** Styles the whole matrix at once, so that its many cells can be plain elements. */
export const MatrixFrame = chakra('div', {
  base: {
    position: 'relative',
    isolation: 'isolate',
    maxW: 'full',
    w: 'fit-content',
    overflow: 'auto',
    overscrollBehaviorX: 'contain',
    bg: 'bg.surface',
    borderWidth: '1px',
    borderRadius: 'md',
    _focusVisible: { outline: 'none' },
    '& [role=row]': { position: 'absolute', display: 'flex', w: 'full' },
    // A cell neither is positioned nor clips: either would give it a paint layer of its own.
    '& [role=row] > *': {
      flex: 'none',
      display: 'flex',
      alignItems: 'center',
      justifyContent: 'center',
      h: 'full',
      borderInlineEndWidth: '1px',
      borderBottomWidth: '1px',
    },
    '& [role$=header]': { overflow: 'hidden' },
    '& [role=row][aria-rowindex="1"]': {
      position: 'sticky',
      top: 0,
      zIndex: 2,
      bg: 'bg.muted',
      fontWeight: 'medium',
    },
    '& [role=row] > [aria-colindex="1"]': {
      position: 'sticky',
      left: 0,
      zIndex: 1,
      justifyContent: 'flex-start',
      gap: '2',
      px: '3',
      whiteSpace: 'nowrap',
      bg: 'bg.surface',
    },
    '& [role=row] > [role=columnheader]': { bg: 'bg.muted', whiteSpace: 'normal' },
    '& [role=rowheader] > small': { color: 'fg.muted', fontSize: 'xs' },
    '& [role=rowheader] > small[data-optional=true]': { hideBelow: 'sm' },
    '&:focus-within [role=row] > [data-current=true]': { bg: 'accent.subtle' },
    '&:focus-within [aria-selected=true]': {
      outline: '2px solid {colors.fg}',
      outlineOffset: '-2px',
    },
  },
});
