import { randomUUID } from 'node:crypto';
import { logIn } from '@/core/contract/authorization';
import { getEvaluationData, toCatalogue } from '@/core/contract/evaluations';
import { IDEMPOTENCY_HEADER } from '@/core/contract/formulas';
import { getTranslations } from '@/core/contract/public-texts';
import type { Catalogue } from '@/core/domain/catalogue/catalogue';
import { createTranslator, type Translator } from '@/core/i18n/translator';
import { createApi, type Api } from '@/device/api/client';
import { createTransport } from '@/device/api/transport';

/** All salons write at once, on whatever machine. */
const DEADLINE_MS = 120_000;

export async function signIn(
  origin: string,
  body: { username: string; password: string },
): Promise<Api> {
  const send = createTransport({ origin });
  const { token } = await createApi(send).call(logIn, { body, deadlineMs: DEADLINE_MS });
  return createApi((endpoint, exchange) => {
    // With a key, a record keeps the dates that it is sent with.
    const headers = { Authorization: `Bearer ${token}`, [IDEMPOTENCY_HEADER]: randomUUID() };
    return send(endpoint, { ...exchange, headers, deadlineMs: DEADLINE_MS });
  });
}

export interface Brand {
  catalogue: Catalogue;
  translator: Translator;
  /** Of a product, a condition or a caution, by its English name in the starter catalogue. */
  idOf: (name: string) => number;
}

export async function readBrand(api: Api): Promise<Brand> {
  const catalogue = toCatalogue(await api.call(getEvaluationData));
  const texts = Object.entries(await api.call(getTranslations)).map(
    ([key, byLocale]) => [key, byLocale.en_GB ?? ''] as const,
  );
  const translator = createTranslator([{ locale: 'en_GB', texts: Object.fromEntries(texts) }]);
  const { products, indicators, cautions } = catalogue;
  const entries = [...(cautions ?? []), ...indicators, ...products];
  const ids = new Map(entries.map(([id, entry]) => [translator.nameOf(entry), id]));
  function idOf(name: string): number {
    const id = ids.get(name);
    if (id === undefined) throw new Error(`The starter catalogue has no "${name}".`);
    return id;
  }
  return { catalogue, translator, idOf };
}
