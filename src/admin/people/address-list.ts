import * as v from 'valibot';
import { EmailSchema } from '@/core/contract/fields';

export interface AddressList {
  /** In lower case, each once. */
  emails: string[];
  unreadable: string[];
}

const BETWEEN_WORDS = /[\s,;<>()"]+/;
const LOOKS_LIKE_ADDRESS = /@|\.\p{Ll}{2,}$/u;

/**
 * Finds the addresses in text pasted from an e-mail's header or a spreadsheet. Names beside them
 * are passed over. A mistyped address, or a line without any, is reported and never just dropped.
 */
export function readAddressList(pasted: string): AddressList {
  const entries = pasted.split('\n').flatMap((line) => {
    const withoutNames = line.replace(/(^|[,;])[^@,;<]*</g, '$1<');
    const found = withoutNames.split(BETWEEN_WORDS).filter((word) => LOOKS_LIKE_ADDRESS.test(word));
    return found.length > 0 ? found : [line.trim()].filter(Boolean);
  });

  const emails = new Set<string>();
  const unreadable = new Set<string>();
  for (const entry of entries) {
    const email = v.safeParse(EmailSchema, entry.replace(/^mailto:/i, ''));
    if (email.success) emails.add(email.output);
    else unreadable.add(entry);
  }
  return { emails: [...emails], unreadable: [...unreadable] };
}
