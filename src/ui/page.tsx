import { Box, Flex, chakra } from '@chakra-ui/react';
import type { ReactNode, Ref } from 'react';
import { useTabTitle } from './use-tab-title';

interface PageProps {
  title: string;
  /** For a title that names a client: erasure cannot reach the browser's history. */
  tabTitle?: string;
  lead?: ReactNode;
  actions?: ReactNode;
  width?: 'narrow' | 'prose' | 'page' | 'full';
  /** For a page that moves the focus to its heading. */
  headingRef?: Ref<HTMLHeadingElement>;
  children?: ReactNode;
}

/** A heading and a column of content. The gutters and `<main>` belong to the shell. */
export function Page(props: PageProps): ReactNode {
  const { title, tabTitle = title, lead, actions, width = 'page', headingRef, children } = props;
  useTabTitle(tabTitle);

  return (
    <Flex direction="column" gap="6" w="full" minW={0} maxW={width} mx="auto">
      <Flex wrap="wrap" align="flex-end" justify="space-between" gap="4">
        <Box flex="1 1 18rem" minW={0}>
          <chakra.h1 ref={headingRef} tabIndex={-1} textStyle="title" color="accent">
            {title}
          </chakra.h1>
          {lead && (
            <chakra.p mt="2" maxW="prose" color="fg.muted">
              {lead}
            </chakra.p>
          )}
        </Box>
        {actions && (
          <Flex wrap="wrap" align="center" gap="2">
            {actions}
          </Flex>
        )}
      </Flex>
      {children}
    </Flex>
  );
}
