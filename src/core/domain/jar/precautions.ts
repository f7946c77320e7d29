/** Case, spacing and the closing mark do not make another sentence. */
const keyOf = (sentence: string): string =>
  sentence.normalize('NFC').toLowerCase().replace(/\s+/g, ' ').trim().replace(/[.!]$/, '');

/**
 * Each precaution once, without those that a stricter one covers. Each line of `ranking` is about
 * one subject, as in "Do not use in pregnancy. > Ask a doctor in pregnancy." Only a whole line that
 * it names can go: a guess at what two sentences mean could lose a warning.
 */
export function mergePrecautions(lines: readonly string[], ranking: string): string[] {
  const kept = new Map<string, string>();
  for (const line of lines) {
    if (line.trim() !== '' && !kept.has(keyOf(line))) kept.set(keyOf(line), line.trim());
  }
  for (const subject of ranking.split('\n')) {
    const present = new Set(
      subject
        .split('>')
        .map(keyOf)
        .filter((key) => kept.has(key)),
    );
    for (const weaker of [...present].slice(1)) kept.delete(weaker);
  }
  return [...kept.values()];
}
