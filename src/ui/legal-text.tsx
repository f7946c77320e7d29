import { chakra, Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { legalLines, type LegalLine } from '@/core/i18n/legal-text';
import { Alert } from './alert';

function Line({ kind, text, isNested }: LegalLine & { isNested: boolean }): ReactNode {
  if (kind === 'warning') return <Alert tone="warning">{text}</Alert>;
  if (kind === 'paragraph') return <p>{text}</p>;
  return isNested ? (
    <chakra.h3 mt="2" fontWeight="semibold">
      {text}
    </chakra.h3>
  ) : (
    <chakra.h2 mt="4" textStyle="heading">
      {text}
    </chakra.h2>
  );
}

interface LegalTextProps {
  text: string;
  /** It stands under a section's heading, not the page's. */
  isNested?: boolean;
}

export function LegalText({ text, isNested = false }: LegalTextProps): ReactNode {
  return (
    <Flex direction="column" gap="2" overflowWrap="anywhere">
      {legalLines(text).map((line, index) => (
        <Line key={index} {...line} isNested={isNested} />
      ))}
    </Flex>
  );
}
