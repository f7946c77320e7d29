import { Box, Flex } from '@chakra-ui/react';
import { useEffect, useId, useRef, useState, type ReactNode } from 'react';
import { Button, type ButtonProps } from './button';

interface DropdownProps {
  button: ButtonProps;
  /** The panel's content, given the function that closes it. */
  children: (close: () => void) => ReactNode;
}

/** A button that discloses a panel of links or buttons. */
export function Dropdown({ button, children }: DropdownProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const frame = useRef<HTMLDivElement>(null);
  const id = useId();

  const close = (): void => {
    setOpen(false);
    document.getElementById(id)?.focus();
  };

  useEffect(() => {
    if (!isOpen) return undefined;
    const listening = new AbortController();
    const closeIfOutside = ({ target }: Event): void => {
      if (target instanceof Node && !frame.current?.contains(target)) setOpen(false);
    };
    const closeOnEscape = ({ key }: KeyboardEvent): void => {
      if (key !== 'Escape') return;
      setOpen(false);
      document.getElementById(id)?.focus();
    };
    document.addEventListener('pointerdown', closeIfOutside, listening);
    document.addEventListener('focusin', closeIfOutside, listening);
    document.addEventListener('keydown', closeOnEscape, listening);
    return () => listening.abort();
  }, [isOpen, id]);

  return (
    <Box ref={frame} position={{ sm: 'relative' }}>
      <Button
        id={id}
        variant="quiet"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
        {...button}
      />
      {isOpen && (
        <Flex
          direction="column"
          position="absolute"
          insetEnd={{ base: '3', sm: '0' }}
          zIndex="dropdown"
          w="max-content"
          minW="48"
          maxW={{ base: 'calc(100vw - 1.5rem)', sm: 'calc(100vw - 4rem)' }}
          maxH="calc(100dvh - 5.5rem)"
          overflowY="auto"
          mt="2"
          p="2"
          bg="bg.surface"
          borderWidth="1px"
          rounded="lg"
          boxShadow="raised"
        >
          {children(close)}
        </Flex>
      )}
    </Box>
  );
}
