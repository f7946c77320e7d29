import { setupI18n, type I18n, type Messages } from '@lingui/core';
import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import type { Fault } from '@/core/contract/errors';
import { DEFAULT_BRAND, type Brand } from '@/core/domain/brand/brand';
import { FINAL_FALLBACK, toLanguageTag, type LocaleKey } from '@/core/domain/locale';
import type { MessageKey } from './keys';

export type MessageValues = Record<string, string | number>;

/** Texts of one locale, by key: as written, or compiled by Lingui. */
export interface TextLayer {
  locale: LocaleKey;
  texts: Messages;
}

export interface Translator {
  /** In whose name it speaks: its texts say this name where they are written with "Mixtura". */
  brand: Brand;
  /** The preferred locale. */
  locale: LocaleKey;
  /** The locales in which a text is looked up, in order. */
  locales: readonly LocaleKey[];
  t: (key: MessageKey, values?: MessageValues) => string;
  /** For a key that is known only at run time. Undefined where no locale has it. */
  find: (key: string, values?: MessageValues) => string | undefined;
  /** A product's or an indicator's text, which is plain and not ICU. */
  plain: (key: string) => string | undefined;
  /** The name of a product or an indicator, even of one that this device has never heard of. */
  nameOf: (entry: { nameKey: string } | undefined) => string;
  describeFault: (fault: Fault) => string;
}

/** Most texts have none, and need no parser. Lingui also decodes escapes. */
const ICU_SYNTAX = /[{}'\\]/;

/** Holds the brand's place while a text is formatted, so that no name is read as ICU syntax. */
const BRAND_MARK = '\uE000';

const markMissing = (key: string): string => `!!!${key}!!!`;

function textOf({ texts }: TextLayer, key: string): Messages[string] | undefined {
  const text = Object.hasOwn(texts, key) ? texts[key] : undefined;
  return text === '' ? undefined : text;
}

/** One Lingui instance per layer, so that a text's plurals follow the language it is written in. */
function createFormatter(layer: TextLayer, { name }: Brand): Translator['find'] {
  const tag = toLanguageTag(layer.locale);
  const lingui: I18n = setupI18n({ locale: tag, messages: { [tag]: {} } });
  return (key, values) => {
    const text = textOf(layer, key);
    if (text === undefined) return undefined;
    if (typeof text === 'string' && !ICU_SYNTAX.test(text))
      return text.replaceAll(DEFAULT_BRAND.name, () => name);
    try {
      lingui.messages[key] ??=
        typeof text === 'string'
          ? compileMessageOrThrow(text.replaceAll(DEFAULT_BRAND.name, BRAND_MARK))
          : text;
      return lingui._(key, values).replaceAll(BRAND_MARK, () => name);
    } catch {
      // A broken text must not crash a screen: the next layer answers for it.
      return undefined;
    }
  };
}

/** Looks a text up in the layers, first to last. */
export function createTranslator(layers: readonly TextLayer[], brand = DEFAULT_BRAND): Translator {
  const formatters = layers.map((layer) => createFormatter(layer, brand));

  const find: Translator['find'] = (key, values) => {
    for (const format of formatters) {
      const text = format(key, values);
      if (text !== undefined) return text;
    }
    return undefined;
  };
  const t: Translator['t'] = (key, values) => find(key, values) ?? markMissing(key);
  const plain: Translator['plain'] = (key) => {
    for (const layer of layers) {
      const text = textOf(layer, key);
      if (typeof text === 'string') return text;
    }
    return undefined;
  };

  return {
    brand,
    locale: layers[0]?.locale ?? FINAL_FALLBACK,
    locales: [...new Set(layers.map((layer) => layer.locale))],
    t,
    find,
    plain,
    nameOf: (entry) =>
      entry ? (plain(entry.nameKey) ?? markMissing(entry.nameKey)) : t('UNKNOWN_ENTRY'),
    describeFault: ({ translationKey, param = '', field = '' }) =>
      find(translationKey, { param, field }) ?? t('GENERIC_ERROR'),
  };
}

/** Shows translators which key stands where. */
export function withRawKeys(translator: Translator): Translator {
  const showKey = (key: string): string => key;
  return {
    ...translator,
    t: showKey,
    find: showKey,
    plain: showKey,
    nameOf: (entry) => entry?.nameKey ?? 'UNKNOWN_ENTRY',
    describeFault: (fault) => fault.translationKey,
  };
}
