export const TEXT_TYPES = [
  'INTERFACE',
  'EMAIL',
  'PDF',
  'LEGAL',
  'SAFETY',
  'SKIN_INDICATOR_NAME',
  'SKIN_INDICATOR_DESCRIPTION',
  'PRODUCT_NAME',
  'PRODUCT_DESCRIPTION',
  'MISSING',
] as const;
export type TextType = (typeof TEXT_TYPES)[number];
