import { Flex } from '@chakra-ui/react';
import { Redo2, Undo2 } from 'lucide-react';
import { useSyncExternalStore, type MouseEvent, type ReactNode } from 'react';
import type { Direction, Step } from '@/core/domain/formula/consultation';
import { STAGES } from '@/core/domain/formula/stages';
import type { DraftEditor } from '@/device/db/draft-editor';
import { useLanguage } from '@/hooks/use-language';
import { IconButton } from '@/ui/icon-button';
import { useChangeAddress } from '../draft/address';
import { PROPOSING } from '../proposal/proposer';
import { passFocusOn } from './pass-focus-on';

const LOOKS = {
  undo: { icon: Undo2, label: 'PROPOSAL_UNDO' },
  redo: { icon: Redo2, label: 'WIZARD_REDO' },
} as const;

function StepButton(props: { editor: DraftEditor; direction: Direction }): ReactNode {
  const { editor, direction } = props;
  const { t } = useLanguage();
  const changeAddress = useChangeAddress();
  const nearest = (): Step | undefined => editor.get().draft.steps?.[direction].at(-1);
  const hasStep = useSyncExternalStore(editor.subscribe, () => nearest() !== undefined);

  const take = (event: MouseEvent<HTMLElement>): void => {
    const step = nearest();
    editor.step(direction);
    if (!nearest()) passFocusOn(event.currentTarget);
    // Nothing changes out of sight: the stage that shows the step opens.
    const showsProposal = direction === 'redo' && step?.group === PROPOSING;
    const stage = showsProposal ? 'FORMULA' : STAGES.find((known) => known === step?.stage);
    if (stage && stage !== editor.get().draft.stage) changeAddress({ stage });
  };
  const { icon, label } = LOOKS[direction];
  return <IconButton icon={icon} label={t(label)} disabled={!hasStep} onClick={take} />;
}

export function UndoButtons({ editor }: { editor: DraftEditor }): ReactNode {
  return (
    <Flex>
      <StepButton editor={editor} direction="undo" />
      <StepButton editor={editor} direction="redo" />
    </Flex>
  );
}
