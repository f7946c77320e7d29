import { useState, type ReactNode } from 'react';
import type { FormulaContent } from '@/core/domain/formula/formula';
import { unacknowledged } from '@/core/domain/safety/acknowledgements';
import { checkHandover, type Verdict } from '@/core/domain/safety/check-handover';
import { findClient } from '@/device/db/clients';
import { useAccount } from '@/hooks/account';
import { useCatalogue } from '@/hooks/catalogue';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { WarningList } from './warning-list';

interface Question {
  verdict: Verdict;
  answer: (mayPrint: boolean) => void;
}

function HandoverDialog({ verdict, answer }: Question): ReactNode {
  const { t, nameOf } = useLanguage();
  const { products } = useCatalogue();
  const footer = (
    <>
      <Button data-autofocus onClick={() => answer(false)}>
        {t('SAFETY_CORRECT')}
      </Button>
      <Button variant="danger" onClick={() => answer(true)}>
        {t('HANDOVER_PRINT_ANYWAY')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('HANDOVER_ASK_TITLE')} footer={footer} onClose={() => answer(false)}>
      <Alert tone="danger">
        {verdict.isCardMissing && <p>{t('HANDOVER_CARD_MISSING')}</p>}
        {verdict.open.length > 0 && <WarningList warnings={verdict.open} />}
        {verdict.notCheckedIds.map((id) => (
          <p key={id}>{`${nameOf(products.get(id))} · ${t('INGREDIENTS_NOT_CHECKED')}`}</p>
        ))}
      </Alert>
      <p>{t('HANDOVER_ASK_HINT')}</p>
    </Dialog>
  );
}

interface HandoverGate {
  /** Resolves with whether to print. An answer counts for this print only, and is stored nowhere. */
  mayPrint: (goods: FormulaContent) => Promise<boolean>;
  /** Render it anywhere. */
  dialog: ReactNode;
}

/** Stands before every sheet and label. */
export function useHandoverGate(): HandoverGate {
  const { store } = useAccount();
  const catalogue = useCatalogue();
  const [question, setQuestion] = useState<Question>();

  async function mayPrint(goods: FormulaContent, answered?: Verdict): Promise<boolean> {
    const client = goods.clientUuid ? await findClient(store, goods.clientUuid) : undefined;
    const verdict = checkHandover(goods, { catalogue, client });
    const isNewlyMissing = verdict.isCardMissing && !answered?.isCardMissing;
    const isNewlyUnchecked = verdict.notCheckedIds.some(
      (id) => !answered?.notCheckedIds.includes(id),
    );
    const isNewlyOpen = unacknowledged(verdict.open, answered?.open ?? []).length > 0;
    if (!isNewlyMissing && !isNewlyUnchecked && !isNewlyOpen) return true;

    const goesOn = await new Promise<boolean>((answer) => setQuestion({ verdict, answer }));
    setQuestion(undefined);
    // A sync may have changed the card while the question was open.
    return goesOn && mayPrint(goods, verdict);
  }

  return { mayPrint, dialog: question && <HandoverDialog {...question} /> };
}
