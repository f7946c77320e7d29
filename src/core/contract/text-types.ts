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

/** `model` is as Mixtura ships it. `outdated` translates an English text that has changed since. */
export const TEXT_STATES = ['missing', 'model', 'reviewed', 'outdated'] as const;
export type TextState = (typeof TEXT_STATES)[number];
