import { Flex, chakra } from '@chakra-ui/react';
import { CircleAlert } from 'lucide-react';
import { useId, type ReactNode } from 'react';

export interface FieldProps {
  label: string;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  hint?: ReactNode;
  /** Already translated. */
  error?: string;
}

interface ControlProps {
  id: string;
  'aria-invalid': boolean;
  'aria-describedby': string | undefined;
}

interface Props extends FieldProps {
  /** Puts the label after the control, as for a checkbox. */
  inline?: boolean;
  children: (control: ControlProps) => ReactNode;
}

/** Ties a label, a hint and an error to a control. */
export function Field({ label, hideLabel, hint, error, inline, children }: Props): ReactNode {
  const id = useId();
  const notes = [hint && `${id}-hint`, error && `${id}-error`].filter(Boolean).join(' ');
  const control = children({
    id,
    'aria-invalid': Boolean(error),
    'aria-describedby': notes || undefined,
  });

  return (
    <Flex direction="column" gap={inline ? '0' : '1.5'} minW={0} position="relative">
      {inline ? (
        <chakra.label
          display="flex"
          alignItems="center"
          gap="3"
          minH="control"
          minW="control"
          py="1"
          lineHeight={1.3}
          cursor="pointer"
        >
          {control}
          <chakra.span srOnly={hideLabel} minW={0} overflowWrap="break-word">
            {label}
          </chakra.span>
        </chakra.label>
      ) : (
        <>
          <chakra.label htmlFor={id} srOnly={hideLabel} fontSize="sm" fontWeight="medium">
            {label}
          </chakra.label>
          {control}
        </>
      )}
      {hint && (
        <chakra.p id={`${id}-hint`} fontSize="sm" color="fg.muted">
          {hint}
        </chakra.p>
      )}
      {error && (
        <Flex id={`${id}-error`} role="alert" gap="1.5" fontSize="sm" color="danger">
          <CircleAlert size="1.15em" height="1.5em" />
          {error}
        </Flex>
      )}
    </Flex>
  );
}
