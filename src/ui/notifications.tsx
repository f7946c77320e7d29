import { Flex, chakra } from '@chakra-ui/react';
import { CircleAlert, CircleCheck, Info, X } from 'lucide-react';
import { useEffect, useId, type ReactNode } from 'react';
import { useObservable } from '@/hooks/live';
import { useLanguage } from '@/hooks/use-language';
import { IconButton } from './icon-button';
import { addOutlet, dismiss, noticeBoard } from './notify';

const ICONS = { INFO: Info, SUCCESS: CircleCheck, ERROR: CircleAlert };

const Region = chakra('div', {
  base: {
    position: 'fixed',
    insetInline: '3',
    top: 'calc(env(safe-area-inset-top) + {spacing.3})',
    zIndex: 'toast',
    display: 'grid',
    justifyItems: 'center',
    gap: '2',
    pointerEvents: 'none',
  },
});

/**
 * Shows what `notify` is given. The app mounts one, and so does each dialog, because a modal
 * dialog covers the rest of the page and hides it from screen readers.
 */
export function Notifications(): ReactNode {
  const { t } = useLanguage();
  const outlet = useId();
  const { notices, outlets } = useObservable(noticeBoard);
  useEffect(() => addOutlet(outlet), [outlet]);
  const shown = outlets.at(-1) === outlet ? notices : [];

  return (
    <Region aria-live="polite">
      {shown.map(({ id, type, message }) => {
        const Icon = ICONS[type];
        return (
          <Flex
            key={id}
            role={type === 'ERROR' ? 'alert' : 'status'}
            align="center"
            gap="3"
            maxW="narrow"
            ps="4"
            pe="1"
            py="1"
            rounded="md"
            shadow="raised"
            bg={type === 'ERROR' ? 'danger' : 'accent'}
            color="accent.contrast"
          >
            <Icon size={20} />
            <chakra.p py="1">{message}</chakra.p>
            <IconButton
              icon={X}
              label={t('ACTION_DISMISS')}
              onClick={() => dismiss(id)}
              color="inherit"
              pointerEvents="auto"
              _hover={{ bg: 'transparent' }}
              _focusVisible={{ outlineColor: 'currentColor', outlineOffset: '-4px' }}
            />
          </Flex>
        );
      })}
    </Region>
  );
}
