// A spreadsheet runs a CSV cell that begins with one of = + - @, unless an apostrophe comes first.
// Text that already looks guarded gets a further apostrophe, so that reading undoes writing exactly.

export const guardFormula = (text: string): string =>
  /^'*\s*[=+\-@]/.test(text) ? `'${text}` : text;

export const unguardFormula = (text: string): string =>
  /^'+\s*[=+\-@]/.test(text) ? text.slice(1) : text;
