import { Flex, chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { FormulaContent } from '@/core/domain/formula/formula';
import { isAboutClient, warningsAbout } from '@/core/domain/safety/warning';
import { useLanguage } from '@/hooks/use-language';
import { Swatch } from './jar/swatch';
import { ProductWarnings } from './product-warnings';
import { useFindings } from './safety/findings-context';
import { WarningNotes } from './safety/warning-notes';
import { useWizard } from './wizard-context';

export const Lines = chakra('ul', {
  base: {
    '& > li': {
      display: 'flex',
      flexWrap: 'wrap',
      alignItems: 'center',
      justifyContent: 'space-between',
      gap: '{spacing.2} {spacing.3}',
    },
    '& > li + li': { mt: '2.5', pt: '2.5', borderTopWidth: '1px' },
  },
});

/** Its padding makes a full-size target, and its margin takes the room back. */
const NameButton = chakra('button', {
  base: { py: '2.5', my: '-2.5', fontWeight: 'medium', textAlign: 'start', cursor: 'pointer' },
});

/** A row of their own, since the controls leave the name little room. */
const Warnings = chakra('div', {
  base: { flex: '1 1 100%', mt: '-0.5', _empty: { display: 'none' } },
});

interface ProductLineProps {
  formula: FormulaContent;
  productId: number;
  /** Of its layer in the jar. */
  colour?: string;
  note?: ReactNode;
  children?: ReactNode;
}

/** A product of the formula, for `Lines`: its name, which opens its facts, and its warnings. */
export function ProductLine(props: ProductLineProps): ReactNode {
  const { formula, productId, colour, note, children } = props;
  const { nameOf } = useLanguage();
  const { catalogue, showFacts } = useWizard();
  const product = catalogue.products.get(productId);
  const aboutMix = warningsAbout(productId, useFindings().warnings).filter(
    (warning) => !isAboutClient(warning),
  );
  return (
    <li>
      <Flex flex="1 1 10rem" gap="2.5" minW={0}>
        {colour && <Swatch style={{ background: colour }} />}
        <Flex direction="column" align="start" minW={0}>
          <NameButton
            type="button"
            aria-haspopup="dialog"
            disabled={!product}
            onClick={() => product && showFacts(product)}
          >
            {nameOf(product)}
          </NameButton>
          {note}
        </Flex>
      </Flex>
      {children}
      <Warnings ps={colour && 'calc(0.85em + {spacing.2.5})'}>
        <WarningNotes warnings={aboutMix} />
        <ProductWarnings product={product} conditions={formula.skinIndicatorWithPriorityDtos} />
      </Warnings>
    </li>
  );
}
