import { chakra } from '@chakra-ui/react';
import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { MAX_COMMENT_LENGTH } from '@/core/domain/formula/formula';
import { setComment, type CommentedSection } from '@/core/domain/formula/formula-edits';
import type { Stage } from '@/core/domain/formula/stages';
import { useLanguage } from '@/hooks/use-language';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { TextArea } from '@/ui/text-area';
import { Section } from '../section';
import { useWizard } from '../wizard-context';

/** From this length on, the field says how long a comment may be. */
const LONG_COMMENT = MAX_COMMENT_LENGTH * 0.9;
const GROWING = { fieldSizing: 'content' };

interface SummaryCardProps {
  title: string;
  /** Where its content is edited. */
  stage: Stage;
  isEmpty: boolean;
  comment?: { section: CommentedSection; text: string };
  children: ReactNode;
}

export function SummaryCard(props: SummaryCardProps): ReactNode {
  const { title, stage, isEmpty, comment, children } = props;
  const { t } = useLanguage();
  const { edit, goTo } = useWizard();
  const action = (
    <Button
      variant="quiet"
      icon={Pencil}
      m="-2"
      aria-label={`${t('ACTION_EDIT')}: ${title}`}
      onClick={() => goTo(stage)}
    >
      {t('ACTION_EDIT')}
    </Button>
  );
  return (
    <Card>
      <Section title={title} action={action}>
        {isEmpty ? <chakra.p color="fg.muted">{t('WIZARD_NOTHING_CHOSEN')}</chakra.p> : children}
        {comment && (
          <TextArea
            hideLabel
            label={t('WIZARD_COMMENT_ON', { section: title })}
            placeholder={t('WIZARD_COMMENT_PLACEHOLDER')}
            hint={
              comment.text.length >= LONG_COMMENT &&
              t('WIZARD_COMMENT_LENGTH', { length: comment.text.length, max: MAX_COMMENT_LENGTH })
            }
            rows={2}
            maxH="64"
            css={GROWING}
            maxLength={MAX_COMMENT_LENGTH}
            value={comment.text}
            onChange={(event) =>
              edit(setComment(comment.section, event.target.value), { group: comment.section })
            }
          />
        )}
      </Section>
    </Card>
  );
}
