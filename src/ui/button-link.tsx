import { chakra } from '@chakra-ui/react';
import { createLink } from '@tanstack/react-router';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { buttonRecipe } from './theme/recipes';

const StyledAnchor = chakra('a', buttonRecipe);

interface ButtonAnchorProps extends ComponentProps<typeof StyledAnchor> {
  icon?: LucideIcon;
}

/** For an address outside the router. */
export function ButtonAnchor({ icon: Icon, children, ...rest }: ButtonAnchorProps): ReactNode {
  return (
    <StyledAnchor {...rest}>
      {Icon && <Icon size="1.2em" />}
      {children}
    </StyledAnchor>
  );
}

export const ButtonLink = createLink(ButtonAnchor);
