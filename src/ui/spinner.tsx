import { chakra } from '@chakra-ui/react';
import { use, type ReactNode } from 'react';
import { LanguageContext } from '@/hooks/use-language';
import { VisuallyHidden } from './visually-hidden';

/** Also shown while the translations themselves load, so it can do without them. */
export function Spinner(): ReactNode {
  const label = use(LanguageContext)?.t('LOADING') ?? 'Mixtura';
  return (
    <chakra.output display="grid" placeItems="center" p="10" animation="appear 0.3s 0.2s backwards">
      <chakra.span
        boxSize="8"
        borderWidth="2px"
        borderTopColor="accent"
        rounded="full"
        animation="spin 0.9s linear infinite"
      />
      <VisuallyHidden>{label}</VisuallyHidden>
    </chakra.output>
  );
}
