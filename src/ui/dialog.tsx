import { Flex, chakra } from '@chakra-ui/react';
import { X } from 'lucide-react';
import { useId, useLayoutEffect, useRef, type ReactNode, type SyntheticEvent } from 'react';
import { useLanguage } from '@/hooks/use-language';
import { IconButton } from './icon-button';
import { Notifications } from './notifications';

const Frame = chakra('dialog', {
  base: {
    m: 'auto',
    w: 'calc(100% - 1.5rem)',
    maxH: 'calc(100dvh - 2rem - 2 * env(safe-area-inset-top))',
    flexDirection: 'column',
    bg: 'bg.surface',
    color: 'fg',
    textAlign: 'start',
    whiteSpace: 'normal',
    borderWidth: '1px',
    borderRadius: 'lg',
    boxShadow: 'raised',
    '&[open]': { display: 'flex' },
    '&::backdrop': { background: 'rgb(16 24 20 / 0.55)' },
  },
});

interface DialogProps {
  title: string;
  onClose: () => void;
  /** Makes the content and the footer one form, for a footer button with `type="submit"`. */
  onSubmit?: (event: SyntheticEvent) => unknown;
  footer?: ReactNode;
  width?: 'narrow' | 'prose' | 'page';
  children: ReactNode;
}

/** A modal dialog, open while it is mounted. It focuses the element marked `data-autofocus`. */
export function Dialog(props: DialogProps): ReactNode {
  const { title, onClose, onSubmit, footer, width = 'narrow', children } = props;
  const { t } = useLanguage();
  const frame = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  // A layout effect closes it before it leaves the page, which returns the focus to its opener.
  useLayoutEffect(() => {
    const dialog = frame.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    return () => dialog?.close();
  }, []);

  // A file input and a nested dialog send these events through here too.
  const cancel = (event: SyntheticEvent): void => {
    if (event.target !== frame.current) return;
    event.preventDefault();
    onClose();
  };
  // The browser lets a page refuse Escape only once, but whether to close is the owner's decision.
  const reopen = (): void => {
    if (frame.current?.open === false) frame.current.showModal();
  };
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    event.stopPropagation();
    onSubmit?.(event);
  };

  const content = (
    <>
      <Flex direction="column" gap="4" px="6" pt="1" pb="6" overflowY="auto" css={NO_SHRINK}>
        {children}
      </Flex>
      {footer && (
        <Flex
          wrap="wrap"
          justify="flex-end"
          gap="2"
          px="6"
          py="4"
          borderTopWidth="1px"
          css={FILL_A_PHONE}
        >
          {footer}
        </Flex>
      )}
    </>
  );

  return (
    <Frame ref={frame} maxW={width} aria-labelledby={titleId} onCancel={cancel} onClose={reopen}>
      <Flex align="center" justify="space-between" gap="3" ps="6" pe="3" pt="4" pb="2">
        <chakra.h2 id={titleId} tabIndex={-1} minW={0} textStyle="heading" color="accent">
          {title}
        </chakra.h2>
        <IconButton icon={X} label={t('ACTION_CLOSE')} onClick={() => onClose()} />
      </Flex>
      {onSubmit ? (
        <chakra.form display="contents" noValidate onSubmit={submit}>
          {content}
        </chakra.form>
      ) : (
        content
      )}
      <Notifications />
    </Frame>
  );
}

const FILL_A_PHONE = { '& > *': { flexGrow: { base: 1, sm: 0 } } };
const NO_SHRINK = { '& > *': { flexShrink: 0 } };
