import { chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { getOutline } from '@/core/contract/entries';
import { kindOf } from '@/core/contract/product-kind';
import type { AdminProduct } from '@/core/contract/products';
import { getSafetyTerms } from '@/core/contract/safety';
import { useLanguage } from '@/hooks/use-language';
import { DetailPart } from '../entries/entry-detail';
import { Loaded } from '../kit/loaded';
import { useRead } from '../kit/use-endpoint';
import { useNaming } from '../kit/use-naming';
import { describeSafety } from './describe-safety';
import { toSafetyValues } from './safety-values';

/** The parts of a product's expanded row that say how it may be used. */
export function SafetyDetail({ product }: { product: AdminProduct }): ReactNode {
  const language = useLanguage();
  const outline = useRead(getOutline, { query: useNaming() });
  const safetyTerms = useRead(getSafetyTerms);
  const values = {
    ...toSafetyValues(product, { locales: [], substances: [], shownIn: language.locale }),
    kind: kindOf(product),
  };
  return (
    <Loaded query={outline}>
      {({ products }) => (
        <Loaded query={safetyTerms}>
          {(terms) =>
            describeSafety(values, { language, terms, products })
              .filter(({ value }) => value !== '')
              .map(({ key, label, value }) => (
                <DetailPart key={key ?? label} title={label}>
                  <chakra.p whiteSpace="pre-line">{value}</chakra.p>
                </DetailPart>
              ))
          }
        </Loaded>
      )}
    </Loaded>
  );
}
