import { chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import {
  areScoresGone,
  conditionOutlooks,
  mixEffects,
  type ConditionOutlook,
} from '@/core/domain/catalogue/effects';
import { portionsOf, type FormulaContent } from '@/core/domain/formula/formula';
import { hasCream } from '@/core/domain/formula/stages';
import { useLanguage } from '@/hooks/use-language';
import { BoundedList } from '@/ui/bounded-list';
import { ScoreBar } from '@/ui/score-bar';
import { WarningNote } from '@/ui/warning-note';
import { useWizard } from '../wizard-context';

const BARS_AT_A_TIME = 6;
const BARS = { display: 'grid', gap: '2.5', _empty: { display: 'none' } };
const Caption = chakra('p', { base: { mt: '1', fontSize: 'xs', color: 'fg.muted' } });

function Group({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <chakra.section aria-label={title} display="grid" gap="2" pt="3" borderTopWidth="1px">
      <chakra.h2 textStyle="eyebrow" color="fg.muted">
        {title}
      </chakra.h2>
      {children}
    </chakra.section>
  );
}

function Outlook({
  indicatorId,
  helper,
  harms,
  formula,
}: ConditionOutlook & { formula: FormulaContent }): ReactNode {
  const { t, nameOf, format } = useLanguage();
  const { catalogue } = useWizard();
  const { indicators } = catalogue;
  if (areScoresGone(formula, indicatorId, catalogue)) {
    return (
      <li>
        {nameOf(indicators.get(indicatorId))}
        <Caption>{t('HANDOVER_SCORES_GONE')}</Caption>
      </li>
    );
  }
  return (
    <li>
      <ScoreBar label={nameOf(indicators.get(indicatorId))} value={helper?.value ?? 0} />
      <Caption>{helper ? nameOf(helper.entry) : t('WIZARD_NO_HELPER')}</Caption>
      {harms.map(({ entry, value }) => (
        <WarningNote key={entry.id} tone="danger">
          {t('WIZARD_HARMED_BY', { name: nameOf(entry), score: format.signed(value) })}
        </WarningNote>
      ))}
    </li>
  );
}

/** For each chosen condition, its best helper in the whole formula and whatever harms it. */
export function ConditionBars({ formula }: { formula: FormulaContent }): ReactNode {
  const { t } = useLanguage();
  const outlooks = conditionOutlooks(formula, useWizard().catalogue.products);
  if (outlooks.length === 0) return null;
  return (
    <Group title={t('WIZARD_OUTLOOK')}>
      <Caption mt="-1">{t('WIZARD_OUTLOOK_HINT')}</Caption>
      <chakra.ul css={BARS}>
        {outlooks.map((outlook) => (
          <Outlook key={outlook.indicatorId} {...outlook} formula={formula} />
        ))}
      </chakra.ul>
    </Group>
  );
}

/** What the cream does as a whole, weighted by volume. Closed, since it names diseases that the client does not have. */
export function MixBars({ formula }: { formula: FormulaContent }): ReactNode {
  const { t, nameOf, format } = useLanguage();
  const { catalogue } = useWizard();
  if (!hasCream(formula)) return null;

  const effects = mixEffects(formula, catalogue).sort(
    (one, other) =>
      other.value - one.value || format.compare(nameOf(one.entry), nameOf(other.entry)),
  );
  const hasScores = portionsOf(formula).some(
    ({ productId }) => catalogue.products.get(productId)?.retired === false,
  );
  const bar = ({ entry, value }: (typeof effects)[number]): ReactNode => (
    <li key={entry.id}>
      <ScoreBar label={nameOf(entry)} value={value} />
    </li>
  );
  return (
    <chakra.details borderTopWidth="1px">
      <chakra.summary py="3" fontSize="sm" fontWeight="medium" cursor="pointer">
        {t('WIZARD_ALL_EFFECTS')}
      </chakra.summary>
      <chakra.section aria-label={t('WIZARD_MIX_EFFECTS')} display="grid" gap="2">
        <Caption mt="0">{t('WIZARD_ALL_EFFECTS_HINT')}</Caption>
        <BoundedList
          items={effects.filter(({ value }) => value > 0)}
          step={BARS_AT_A_TIME}
          css={BARS}
        >
          {bar}
        </BoundedList>
        <chakra.ul css={BARS}>{effects.filter(({ value }) => value < 0).map(bar)}</chakra.ul>
        {effects.length === 0 && (
          <Caption>{t(hasScores ? 'WIZARD_NO_MIX_EFFECTS' : 'HANDOVER_SCORES_GONE')}</Caption>
        )}
      </chakra.section>
    </chakra.details>
  );
}
