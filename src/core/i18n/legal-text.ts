export interface LegalLine {
  kind: 'heading' | 'warning' | 'paragraph';
  text: string;
}

/** Administrators edit a document as one text: `# ` starts a heading, and `! ` a warning. */
export function legalLines(document: string): LegalLine[] {
  return document.split(/\s*\n\s*/).map((line) => {
    if (line.startsWith('# ')) return { kind: 'heading', text: line.slice(2) };
    if (line.startsWith('! ')) return { kind: 'warning', text: line.slice(2) };
    return { kind: 'paragraph', text: line };
  });
}
