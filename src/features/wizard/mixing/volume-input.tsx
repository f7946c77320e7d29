import { Flex, chakra } from '@chakra-ui/react';
import { Minus, Plus } from 'lucide-react';
import { useId, useState, type KeyboardEvent, type ReactNode } from 'react';
import { MAX_LINE_ML, parseVolume, stepVolume } from '@/core/domain/volume';
import { useLanguage } from '@/hooks/use-language';
import { IconButton } from '@/ui/icon-button';
import { Input } from '@/ui/text-field';

const MAX_TYPED_LENGTH = 12;

interface VolumeInputProps {
  /** Of the product. */
  name: string;
  volume: number;
  step: number;
  onChange: (volume: number) => void;
}

/** Text that is being typed, or was refused, and the volume that stands meanwhile. */
interface Typing {
  text: string;
  volume: number;
  /** The volume before the first key. "1.25" must fall back to it, not to the "1.2" on the way. */
  lastGood: number;
}

export function VolumeInput({ name, volume, step, onChange }: VolumeInputProps): ReactNode {
  const { t, format } = useLanguage();
  const errorId = useId();
  const [lastTyping, setTyping] = useState<Typing>();
  // A volume that was set from elsewhere, such as by a jar size, replaces the text.
  const typing = lastTyping?.volume === volume ? lastTyping : undefined;
  const isRefused = typing !== undefined && parseVolume(typing.text) === undefined;

  const type = (text: string): void => {
    const lastGood = typing?.lastGood ?? volume;
    const next = parseVolume(text) ?? lastGood;
    setTyping({ text, volume: next, lastGood });
    if (next !== volume) onChange(next);
  };
  const finish = (): void => {
    if (!isRefused) setTyping(undefined);
  };
  const move = (by: number): void => {
    setTyping(undefined);
    onChange(stepVolume(volume, by));
  };
  const pressKey = (event: KeyboardEvent): void => {
    if (event.key === 'Enter') finish();
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
    event.preventDefault();
    move(event.key === 'ArrowUp' ? step : -step);
  };

  return (
    <chakra.div w="12.25rem">
      <Flex align="center" gap="1.5">
        <IconButton
          variant="secondary"
          icon={Minus}
          label={t('WIZARD_LESS', { name })}
          onClick={() => move(-step)}
        />
        <Flex position="relative" align="center">
          <Input
            inputMode="decimal"
            enterKeyHint="done"
            autoComplete="off"
            maxLength={MAX_TYPED_LENGTH}
            aria-label={t('WIZARD_VOLUME_OF', { name })}
            aria-invalid={isRefused}
            aria-describedby={isRefused ? errorId : undefined}
            value={typing?.text ?? format.volume(volume)}
            onChange={(event) => type(event.target.value)}
            onFocus={(event) => event.target.select()}
            onBlur={finish}
            onKeyDown={pressKey}
            ps="1"
            pe="8"
            textAlign="end"
            fontWeight="semibold"
            fontVariantNumeric="tabular-nums"
          />
          <chakra.span
            aria-hidden
            position="absolute"
            insetEnd="2.5"
            fontSize="sm"
            color="fg.muted"
            pointerEvents="none"
          >
            {t('VOLUME_ML', { volume: '' })}
          </chakra.span>
        </Flex>
        <IconButton
          variant="secondary"
          icon={Plus}
          label={t('WIZARD_MORE', { name })}
          onClick={() => move(step)}
        />
      </Flex>
      {isRefused && (
        <chakra.p id={errorId} role="alert" mt="1.5" fontSize="xs" color="danger">
          {t('WIZARD_VOLUME_INVALID', { max: MAX_LINE_ML, volume: format.volume(volume) })}
        </chakra.p>
      )}
    </chakra.div>
  );
}
