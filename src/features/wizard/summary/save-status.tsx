import { chakra } from '@chakra-ui/react';
import { PencilLine } from 'lucide-react';
import type { ReactNode } from 'react';
import { referenceOf } from '@/core/domain/reference';
import { isOvertaken } from '@/device/db/drafts';
import type { SavedFormula } from '@/device/db/formulas';
import type { Draft } from '@/device/db/rows';
import { ColleagueBadge } from '@/entities/account/colleague-badge';
import { useLanguage } from '@/hooks/use-language';
import { Badge } from '@/ui/badge';
import { StateBadge } from '@/ui/state-badge';
import { WarningNote } from '@/ui/warning-note';

/** Which formula this is, and how far it is on its way to the server. */
export function SaveStatus(props: { draft: Draft; saved: SavedFormula | undefined }): ReactNode {
  const { draft, saved } = props;
  const { t, describeFault } = useLanguage();
  return (
    <chakra.span display="flex" flexWrap="wrap" alignItems="center" columnGap="3" rowGap="1">
      {saved?.id && <span>{t('FORMULA_NUMBERED', { number: String(saved.id) })}</span>}
      {saved && <chakra.span fontFamily="mono">{referenceOf(saved.uuid)}</chakra.span>}
      {saved && !draft.dirty ? (
        <StateBadge state={saved.state} />
      ) : (
        <Badge>
          <PencilLine size="1em" />
          {t(saved ? 'WIZARD_UNSAVED_CHANGES' : 'WIZARD_UNSAVED')}
        </Badge>
      )}
      {saved && <ColleagueBadge authorUid={saved.authorUid} />}
      {saved && isOvertaken(draft, saved) && <WarningNote>{t('WIZARD_OVERTAKEN')}</WarningNote>}
      {saved?.refusal && <WarningNote tone="danger">{describeFault(saved.refusal)}</WarningNote>}
    </chakra.span>
  );
}
