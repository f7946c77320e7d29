import { chakra } from '@chakra-ui/react';
import { memo, type KeyboardEvent, type ReactNode } from 'react';
import type { EntrySummary } from '@/core/contract/entries';
import { MAX_SCORE } from '@/core/domain/catalogue/catalogue';
import { useLanguage } from '@/hooks/use-language';
import { ScoreBar } from '@/ui/score-bar';
import { Input } from '@/ui/text-field';
import { readScore } from './entry-values';

const STEPS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };

// The input shows the number, so the bar does not.
const Row = chakra('label', {
  base: {
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 1fr) 3.5rem',
    alignItems: 'center',
    gap: '3',
    '& b': { display: 'none' },
  },
});

interface ScoreInputProps {
  entry: EntrySummary;
  typed: string;
  onChange: (id: number, typed: string) => void;
}

export const ScoreInput = memo(function ScoreInput(props: ScoreInputProps): ReactNode {
  const { entry, typed, onChange } = props;
  const { t } = useLanguage();
  const score = readScore(typed);

  const step = (event: KeyboardEvent): void => {
    const change = STEPS[event.key];
    if (!change) return;
    event.preventDefault();
    onChange(entry.id, String(Math.max(-MAX_SCORE, Math.min(MAX_SCORE, (score ?? 0) + change))));
  };
  const label = entry.enabled ? entry.name : t('ENTRY_NAME_DISABLED', { name: entry.name });
  return (
    <Row>
      <ScoreBar label={label} value={score ?? 0} max={MAX_SCORE} />
      <Input
        aria-label={t('ENTRY_SCORE_OF', { name: entry.name })}
        aria-invalid={score === undefined}
        autoComplete="off"
        placeholder="0"
        value={typed}
        onChange={(event) => onChange(entry.id, event.target.value)}
        onKeyDown={step}
        onFocus={(event) => event.target.select()}
        px="1"
        textAlign="center"
      />
    </Row>
  );
});
