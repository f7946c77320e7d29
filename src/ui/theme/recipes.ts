import { defineRecipe, defineStyle } from '@chakra-ui/react';

export const buttonRecipe = defineRecipe({
  base: {
    display: 'inline-flex',
    alignItems: 'center',
    justifyContent: 'center',
    gap: '2',
    minH: 'control',
    minW: 'control',
    px: '1.125em',
    py: '1',
    border: '1px solid transparent',
    borderRadius: 'md',
    fontWeight: 'medium',
    lineHeight: 1.2,
    textAlign: 'center',
    cursor: 'pointer',
    userSelect: 'none',
    transition: 'background-color 120ms',
    _disabled: { opacity: 0.5, cursor: 'not-allowed' },
  },
  variants: {
    variant: {
      primary: { bg: 'accent', color: 'accent.contrast', _hover: { bg: 'accent.hover' } },
      secondary: {
        bg: 'bg.surface',
        color: 'accent',
        borderColor: 'border.strong',
        _hover: { bg: 'accent.subtle' },
      },
      quiet: { px: '0.75em', color: 'accent', _hover: { bg: 'accent.subtle' } },
      danger: { bg: 'danger', color: 'bg.surface', _hover: { bg: 'danger/90' } },
    },
  },
  defaultVariants: { variant: 'secondary' },
});

export const linkRecipe = defineRecipe({
  base: {
    color: 'accent',
    textDecoration: 'underline',
    textUnderlineOffset: '0.2em',
    borderRadius: 'sm',
    _hover: { color: 'accent.hover' },
  },
});

/** The box of an input, a select or a text area. */
export const controlStyle = defineStyle({
  w: 'full',
  minW: 0,
  minH: 'control',
  px: '3',
  bg: 'bg.surface',
  color: 'fg',
  borderWidth: '1px',
  borderColor: 'border.strong',
  borderRadius: 'md',
  _focusVisible: { outlineOffset: '-1px' },
  _disabled: { bg: 'bg.muted', color: 'fg.muted', cursor: 'not-allowed' },
  '&[aria-invalid=true]': { borderColor: 'danger', outlineColor: 'danger' },
});

/** An invisible input laid over its label, which it makes tappable and shows the focus for. */
export const coveringInputStyle = defineStyle({
  position: 'absolute',
  inset: 0,
  boxSize: 'full',
  appearance: 'none',
  bg: 'transparent',
  borderRadius: 'inherit',
  cursor: 'pointer',
});

export const TONES = {
  neutral: { bg: 'bg.muted', color: 'fg.muted' },
  accent: { bg: 'accent.subtle', color: 'accent' },
  warning: { bg: 'warning.subtle', color: 'warning' },
  danger: { bg: 'danger.subtle', color: 'danger' },
};
