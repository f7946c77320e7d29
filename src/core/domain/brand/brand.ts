export interface Accent {
  DEFAULT: string;
  hover: string;
  /** A ground for what is chosen. */
  subtle: string;
  /** Text on the accent. */
  contrast: string;
}

/** Whose product the installation is. */
export interface Brand {
  name: string;
  /** As the administrator chose it. `accents` holds the readable shades of it. */
  colour: string;
  accents: { light: Accent; dark: Accent };
  /** Data URLs. */
  logo: string | null;
  icon: string | null;
  version: number;
}

export const DEFAULT_BRAND: Brand = {
  name: 'Mixtura',
  colour: '#24493C',
  accents: {
    light: { DEFAULT: '#24493C', hover: '#173328', subtle: '#E4ECE1', contrast: '#FBF8F0' },
    dark: { DEFAULT: '#A2CDB4', hover: '#BFE0CC', subtle: '#23372D', contrast: '#11211A' },
  },
  logo: null,
  icon: null,
  version: 0,
};

/** The name to print beside a salon's own, if the installation has been given one. */
export const ownNameOf = ({ name }: Brand): string | undefined =>
  name === DEFAULT_BRAND.name ? undefined : name;
