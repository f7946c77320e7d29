import { DEFAULT_BRAND, type Accent, type Brand } from './brand';

/** WCAG AA asks for 4.5. The rest is room for a browser's rounding. */
const MIN_CONTRAST = 4.6;
const STEPS = 50;

interface Scheme {
  surface: string;
  /** The theme's ground on which an accent is hardest to read. */
  hardestGround: string;
  ink: string;
}

const LIGHT: Scheme = { surface: '#FFFDF8', hardestGround: '#EFE9DB', ink: '#000000' };
const DARK: Scheme = { surface: '#1C2420', hardestGround: '#362D17', ink: '#FFFFFF' };

const channelsOf = (colour: string): number[] =>
  [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));

function mix(from: string, to: string, share: number): string {
  const target = channelsOf(to);
  const digits = channelsOf(from)
    .map((channel, index) => Math.round(channel + ((target[index] ?? 0) - channel) * share))
    .map((channel) => channel.toString(16).padStart(2, '0'));
  return `#${digits.join('').toUpperCase()}`;
}

function luminanceOf(colour: string): number {
  const [red = 0, green = 0, blue = 0] = channelsOf(colour)
    .map((channel) => channel / 255)
    .map((level) => (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

export function contrastOf(one: string, other: string): number {
  const levels = [one, other].map((colour) => luminanceOf(colour) + 0.05);
  return Math.max(...levels) / Math.min(...levels);
}

function accentIn({ surface, hardestGround, ink }: Scheme, colour: string): Accent {
  const subtle = mix(surface, colour, 0.09);
  const isReadable = (shade: string): boolean =>
    [hardestGround, subtle].every((ground) => contrastOf(shade, ground) >= MIN_CONTRAST);
  const shades = Array.from({ length: STEPS }, (_, step) => mix(colour, ink, step / STEPS));
  const readable = shades.find(isReadable) ?? ink;
  return { DEFAULT: readable, hover: mix(readable, ink, 0.25), subtle, contrast: surface };
}

/** The colour itself where it is readable, and otherwise its nearest darker or lighter shade. */
export function accentsOf(colour: string): Brand['accents'] {
  if (colour.toUpperCase() === DEFAULT_BRAND.colour) return DEFAULT_BRAND.accents;
  return { light: accentIn(LIGHT, colour), dark: accentIn(DARK, colour) };
}
