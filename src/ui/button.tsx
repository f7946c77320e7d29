import { chakra } from '@chakra-ui/react';
import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ComponentProps, MouseEvent, ReactNode } from 'react';
import { buttonRecipe } from './theme/recipes';

const StyledButton = chakra('button', buttonRecipe);

export interface ButtonProps extends ComponentProps<typeof StyledButton> {
  icon?: LucideIcon;
  /** Ignores presses but, unlike `disabled`, keeps the focus. */
  busy?: boolean;
}

const SPINNING = { animation: 'spin 0.9s linear infinite' };
const ignore = (event: MouseEvent): void => event.preventDefault();

export function Button({ icon: Icon, busy, onClick, children, ...rest }: ButtonProps): ReactNode {
  return (
    <StyledButton
      type="button"
      aria-disabled={busy || undefined}
      aria-busy={busy || undefined}
      onClick={busy ? ignore : onClick}
      {...rest}
    >
      {busy ? <LoaderCircle size="1.2em" style={SPINNING} /> : Icon && <Icon size="1.2em" />}
      {children}
    </StyledButton>
  );
}
