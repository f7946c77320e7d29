import { Box, Flex, Grid, chakra } from '@chakra-ui/react';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Brand } from '@/core/domain/brand/brand';
import { COLOURS } from '@/core/pdf/layout/theme';
import type { Fact, Letterhead, ProductSection, Sheet, SheetRoutine } from '@/core/pdf/sheet';

/** The brand's accent for light paper, which the app's own is not in the dark scheme. */
const ACCENT = 'var(--sheet-accent)';

/** Paper stays white in the dark scheme too. */
const Paper = chakra('div', {
  base: {
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 1fr)',
    gap: '4',
    p: { base: '4', md: '8' },
    bg: COLOURS.paper,
    color: COLOURS.ink,
    fontSize: 'sm',
    lineHeight: 1.4,
    whiteSpace: 'pre-line',
    overflowWrap: 'anywhere',
    borderWidth: '1px',
    borderRadius: 'sm',
    '& p:empty': { display: 'none' },
  },
});
const Strong = chakra('p', { base: { fontWeight: 'semibold' } });
const Detail = chakra('p', { base: { fontSize: 'xs', color: COLOURS.muted } });
const Caption = chakra('p', {
  base: { fontSize: 'xs', fontWeight: 'semibold', color: ACCENT },
});
const Comment = chakra('p', {
  base: { mt: '1', ps: '2.5', borderInlineStart: `2px solid ${ACCENT}` },
});
const COLUMNS = { templateColumns: 'repeat(auto-fill, minmax(8.5rem, 1fr))', gap: '2' };

function Part({ heading, children }: { heading: string; children: ReactNode }): ReactNode {
  return (
    <Grid gap="2">
      <Flex as="h4" align="center" gap="3" fontSize="md" fontWeight="medium" color={ACCENT}>
        {heading}
        <chakra.span flex="1" h="1px" bg={COLOURS.rule} />
      </Flex>
      {children}
    </Grid>
  );
}

function Warnings({ texts }: { texts: readonly string[] }): ReactNode {
  return texts.map((text, index) => (
    <Flex key={index} gap="1.5" fontSize="xs" color={COLOURS.caution}>
      <TriangleAlert size="1.1em" height="1.4em" />
      {text}
    </Flex>
  ));
}

function Amount({ label, value, kind }: Fact & { kind?: string }): ReactNode {
  return (
    <Flex align="baseline" gap="2">
      <Strong>{label}</Strong>
      <Detail flexShrink={0}>{kind}</Detail>
      <Strong ms="auto" flexShrink={0}>
        {value}
      </Strong>
    </Flex>
  );
}

function Salon({ name, details, logo }: Letterhead): ReactNode {
  return (
    <Flex align="flex-start" justify="space-between" gap="4">
      <div>
        <Strong color={ACCENT}>{name}</Strong>
        <Detail>{details.join('\n')}</Detail>
      </div>
      {logo && <chakra.img src={logo} alt="" maxW="32" maxH="12" />}
    </Flex>
  );
}

function Products({ heading, products, jar, advice }: ProductSection): ReactNode {
  return (
    <Part heading={heading}>
      {products.map((product, index) => (
        <div key={index}>
          <Amount label={product.name} kind={product.kind} value={product.amount} />
          <Detail>{product.description}</Detail>
          <Warnings texts={product.warnings} />
          <Comment>{product.comment}</Comment>
        </div>
      ))}
      {jar && (
        <Box pt="1" borderTop={`1px solid ${COLOURS.rule}`}>
          <Amount {...jar.total} />
        </Box>
      )}
      {advice.value && (
        <div>
          <Caption>{advice.label}</Caption>
          <Comment>{advice.value}</Comment>
        </div>
      )}
    </Part>
  );
}

function Routine({ heading, times, facts }: SheetRoutine): ReactNode {
  return (
    <Part heading={heading}>
      <Grid templateColumns="repeat(auto-fill, minmax(max(9rem, 30%), 1fr))" gap="3">
        {times.map((time) => (
          <div key={time.heading}>
            <Caption>{time.heading}</Caption>
            <chakra.ol listStyleType="decimal" ps="5">
              {time.steps.map((step, index) => (
                <li key={index}>{step}</li>
              ))}
            </chakra.ol>
          </div>
        ))}
        <Grid gap="2" alignContent="start">
          {facts.map(({ label, value }) => (
            <div key={label}>
              <Caption>{label}</Caption>
              <p>{value}</p>
            </div>
          ))}
        </Grid>
      </Grid>
    </Part>
  );
}

interface PdfSheetProps {
  sheet: Sheet;
  brand: Brand;
  lang: string;
}

/** What the client's sheet says, as HTML: an iPad shows no more than a page of an embedded PDF. */
export function PdfSheet({ sheet, brand, lang }: PdfSheetProps): ReactNode {
  const { letterhead, conditions, notes, routine } = sheet;
  return (
    <Paper lang={lang} css={{ '--sheet-accent': brand.accents.light.DEFAULT }}>
      {letterhead && <Salon {...letterhead} logo={letterhead.logo ?? brand.logo} />}
      <div>
        <chakra.h3 fontSize="2xl" lineHeight={1.2} color={ACCENT}>
          {sheet.title}
        </chakra.h3>
        <Strong mt="1" fontSize="md">
          {sheet.clientName}
        </Strong>
      </div>
      <Grid {...COLUMNS}>
        {sheet.facts.map(({ label, value }) => (
          <div key={label}>
            <Detail>{label}</Detail>
            <p>{value}</p>
          </div>
        ))}
      </Grid>
      {conditions.entries.length > 0 && (
        <Part heading={conditions.heading}>
          <Grid {...COLUMNS}>
            {conditions.entries.map(({ name, priority, warnings }, index) => (
              <div key={index}>
                <Strong>{name}</Strong>
                <Detail>{priority}</Detail>
                <Warnings texts={warnings} />
              </div>
            ))}
          </Grid>
        </Part>
      )}
      {notes.entries.length > 0 && (
        <Part heading={notes.heading}>
          <Warnings texts={notes.entries} />
        </Part>
      )}
      {sheet.sections.map((section) => (
        <Products key={section.heading} {...section} />
      ))}
      {routine && <Routine {...routine} />}
      <Detail>{sheet.smallPrint}</Detail>
    </Paper>
  );
}
