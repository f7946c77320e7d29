import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, type ButtonProps } from './button';

interface IconButtonProps extends Omit<ButtonProps, 'children'> {
  icon: LucideIcon;
  label: string;
}

export function IconButton({ label, ...rest }: IconButtonProps): ReactNode {
  return (
    <Button variant="quiet" px="0" flexShrink={0} aria-label={label} title={label} {...rest} />
  );
}
