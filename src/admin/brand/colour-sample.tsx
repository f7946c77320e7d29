import { Box, Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { accentsOf } from '@/core/domain/brand/accents';
import { useLanguage } from '@/hooks/use-language';

const SCHEMES = { light: 'BRAND_LIGHT', dark: 'BRAND_DARK' } as const;

/** The shades that a colour gets in each scheme. */
export function ColourSample({ name, colour }: { name: string; colour: string }): ReactNode {
  const { t } = useLanguage();
  const accents = accentsOf(colour);
  return (
    <Flex wrap="wrap" gap="3">
      {(['light', 'dark'] as const).map((scheme) => {
        const { DEFAULT, contrast } = accents[scheme];
        return (
          <Flex
            key={scheme}
            flex="1 1 16rem"
            align="center"
            justify="space-between"
            gap="3"
            p="4"
            rounded="md"
            borderWidth="1px"
            style={{ background: contrast, color: DEFAULT }}
          >
            <Box textStyle="heading" truncate>
              {name}
            </Box>
            <Box px="4" py="2" rounded="md" style={{ background: DEFAULT, color: contrast }}>
              {t(SCHEMES[scheme])}
            </Box>
          </Flex>
        );
      })}
    </Flex>
  );
}
