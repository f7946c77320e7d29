import { Flex, type FlexProps } from '@chakra-ui/react';
import { Search, X } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { useLanguage } from '@/hooks/use-language';
import { IconButton } from './icon-button';
import { Input } from './text-field';

const MAX_QUERY_LENGTH = 200;
const LENS = { position: 'absolute', left: '0.8rem', pointerEvents: 'none' } as const;
const NO_NATIVE_CLEAR = { '&::-webkit-search-cancel-button': { display: 'none' } };

interface SearchBoxProps extends Omit<FlexProps, 'onChange'> {
  /** Also the placeholder. */
  label: string;
  value: string;
  onChange: (value: string) => void;
}

export function SearchBox({ label, value, onChange, ...layout }: SearchBoxProps): ReactNode {
  const { t } = useLanguage();
  const input = useRef<HTMLInputElement>(null);
  const clear = (): void => {
    onChange('');
    input.current?.focus();
  };
  return (
    <Flex position="relative" align="center" color="fg.muted" {...layout}>
      <Search size={18} style={LENS} />
      <Input
        ref={input}
        type="search"
        aria-label={label}
        placeholder={label}
        autoComplete="off"
        maxLength={MAX_QUERY_LENGTH}
        value={value}
        onChange={(event) => onChange(event.target.value)}
        ps="10"
        pe={value ? '12' : '3'}
        textOverflow="ellipsis"
        css={NO_NATIVE_CLEAR}
      />
      {value && (
        <IconButton
          icon={X}
          label={t('ACTION_CLEAR')}
          onClick={clear}
          position="absolute"
          insetEnd="0"
          _hover={{ bg: 'transparent' }}
        />
      )}
    </Flex>
  );
}
