import { compileMessageOrThrow, type CompiledMessage } from '@lingui/message-utils/compileMessage';
import type { Fault } from '@/core/contract/errors';
import type { MessageKey } from './keys';

interface Placeholder {
  name: string;
  /** Such as `number` or `plural`. A bare `{name}` has none. */
  format: string | undefined;
  /** The names of a choice's branches. */
  cases: string[];
}

const CHOICES = ['plural', 'selectordinal', 'select'];
const CALENDAR_FORMATS = ['date', 'time'];
const EXCERPT_LENGTH = 24;

const fault = (translationKey: MessageKey, param: string): Fault => ({ translationKey, param });

function placeholdersIn(message: CompiledMessage): Placeholder[] {
  return message.flatMap((token) => {
    if (typeof token === 'string') return [];
    const [name, format, options] = token;
    const choice = CHOICES.includes(format ?? '') ? (options as Record<string, unknown>) : {};
    const branches = Object.entries(choice).filter(([, branch]) => Array.isArray(branch));
    return [
      { name, format, cases: branches.map(([label]) => label) },
      ...branches.flatMap(([, branch]) => placeholdersIn(branch as CompiledMessage)),
    ];
  });
}

function readPlaceholders(text: string): Placeholder[] | Error {
  try {
    return placeholdersIn(compileMessageOrThrow(text));
  } catch (error) {
    return error instanceof Error ? error : new Error(String(error));
  }
}

/** The parser's own message is English, so only the place that it names is passed on. */
function syntaxFault(text: string, error: Error): Fault {
  const isUnclosed = text.split('{').length > text.split('}').length;
  if (isUnclosed) return fault('ERROR_TEXT_UNCLOSED', '}');
  const [, line = 1, column = 1] = /line (\d+) col (\d+)/.exec(error.message) ?? [];
  const rest = text.split('\n')[Number(line) - 1]?.slice(Number(column) - 1);
  return fault('ERROR_TEXT_SYNTAX', (rest || text).slice(0, EXCERPT_LENGTH));
}

function formatFault(
  { name, format, cases }: Placeholder,
  source?: Placeholder[],
): Fault | undefined {
  if (format === undefined || format === 'number') return undefined;
  if (CHOICES.includes(format)) {
    return cases.includes('other') ? undefined : fault('ERROR_TEXT_NO_OTHER', `{${name}}`);
  }
  // Formatting anything but a date as one throws.
  const isDate =
    source?.some((its) => its.name === name && CALENDAR_FORMATS.includes(its.format ?? '')) ?? true;
  if (isDate && CALENDAR_FORMATS.includes(format)) return undefined;
  return fault('ERROR_TEXT_FORMAT', `{${name}, ${format}}`);
}

function namesOnlyIn(one: Placeholder[], other: Placeholder[]): string {
  const known = new Set(other.map(({ name }) => name));
  const names = one.filter(({ name }) => !known.has(name)).map(({ name }) => `{${name}}`);
  return [...new Set(names)].join(', ');
}

function placeholderFault(
  text: string,
  used: Placeholder[],
  source: Placeholder[],
): Fault | undefined {
  const unknown = namesOnlyIn(used, source);
  if (unknown) return fault('ERROR_TEXT_UNKNOWN_PLACEHOLDER', unknown);
  const missing = namesOnlyIn(source, used);
  if (!missing) return undefined;
  // In ICU, the French l'{name} quotes the brace.
  const isQuoted = text.includes("'{");
  return fault(
    isQuoted ? 'ERROR_TEXT_QUOTED_PLACEHOLDER' : 'ERROR_TEXT_MISSING_PLACEHOLDER',
    missing,
  );
}

const tagsIn = (text: string): string[] => text.match(/<\/?\w+\/?>/g) ?? [];

/** The app puts a link around what stands between a pair of tags, and drops a pair that it does not know. */
function tagFault(text: string, source = ''): Fault | undefined {
  const [used, expected] = [tagsIn(text), tagsIn(source)];
  // Elsewhere, angle brackets are plain text.
  if (expected.length === 0) return undefined;
  const areSame = used.toSorted().join() === expected.toSorted().join();
  const unpaired = tagsIn(text.replace(/<(\w+)>\s*[^<\s][^<]*<\/\1>|<\w+\/>/g, ''));
  return areSame && unpaired.length === 0
    ? undefined
    : fault('ERROR_TEXT_TAGS', expected.join('…'));
}

/** What is wrong with an ICU message, if anything. It must use its source's placeholders and tags, and no others. */
export function checkMessage(text: string, source?: string): Fault | undefined {
  const used = readPlaceholders(text);
  if (used instanceof Error) return syntaxFault(text, used);
  const ofSource = source === undefined ? undefined : readPlaceholders(source);
  const expected = ofSource instanceof Error ? undefined : ofSource;
  return (
    (expected && placeholderFault(text, used, expected)) ??
    tagFault(text, source) ??
    used.map((placeholder) => formatFault(placeholder, expected)).find(Boolean)
  );
}
