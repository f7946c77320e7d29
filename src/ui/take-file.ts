/** Empties the input, or choosing the same file again would not count as a change. */
export function takeFile(input: HTMLInputElement, onChoose: (file: File) => void): void {
  const file = input.files?.[0];
  input.value = '';
  if (file) onChoose(file);
}
