function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value ? Object.values(value).flatMap(stringsIn) : [];
}

const TEXTS = new Set(
  stringsIn(import.meta.glob('./data/*.json', { eager: true, import: 'default' })),
);

/** Told by its wording, so that a copy of a starter entry does not pass for reviewed. */
export const isStarterText = (text: string): boolean => TEXTS.has(text);
