import { Flex, Grid } from '@chakra-ui/react';
import { useDeferredValue, useEffect, useRef, type ReactNode } from 'react';
import type { FormulaContent } from '@/domain/formula';
import type { Stage } from '@/domain/stages';
import { useLanguage } from '@/i18n/context';
import { useCatalogue } from '@/state/catalogue';
import type { DraftEditor } from '@/store/draft-editor';
import { IllustrativeNote } from '@/ui/illustrative-note';
import { MixLink } from '@/ui/mix-link';
import { Page } from '@/ui/page';
import { Spinner } from '@/ui/spinner';
import { ClientErased } from './client/client-erased';
import { ClientPanel } from './client/client-panel';
import { useFormulaClient } from './client/use-formula-client';
import { useDraft } from './draft/use-draft';
import { useStage } from './draft/use-stage';
import { ActionBar } from './frame/action-bar';
import { NextButtons } from './frame/next-buttons';
import { StageBar } from './frame/stage-bar';
import { StorageWarning } from './frame/storage-warning';
import { JarPanel } from './jar/jar-panel';
import { ProposeButton } from './proposal/propose-button';
import { ConditionsStage } from './stages/conditions-stage';
import { MixingStage } from './stages/mixing-stage';
import { ReadyStage, SuggestionsStage, WashStage } from './stages/product-stages';
import { SummaryStage } from './stages/summary-stage';
import { SaveButtons } from './summary/save-buttons';
import { SaveStatus } from './summary/save-status';
import { WizardProvider } from './wizard-provider';

const SCREENS: Record<Stage, (props: { formula: FormulaContent }) => ReactNode> = {
  CONDITIONS: ConditionsStage,
  PERSONALIZED_SUGGESTIONS: SuggestionsStage,
  PERSONALIZED: MixingStage,
  WASH: WashStage,
  READY: ReadyStage,
  FORMULA: SummaryStage,
};
/** A phone's action bar has two rows, and must not cover the control that has the focus. */
const CLEAR_OF_BAR = { mdDown: { '& :is(input, textarea, button)': { scrollMarginBottom: '12' } } };
const BESIDE_JAR = { md: 'minmax(0, 1fr) 15.5rem', lg: 'minmax(0, 1fr) 19rem' };

export function Wizard({ editor }: { editor: DraftEditor }): ReactNode {
  const catalogue = useCatalogue();
  const { t } = useLanguage();
  const { draft, saved, storageFailed } = useDraft(editor);
  const stage = useStage(editor, draft, saved);
  const formula = draft.content;
  // What stands around the stage follows a frame later, so that a tap's own answer is not held up.
  const trailing = useDeferredValue(formula);
  const { client, status: clientStatus } = useFormulaClient(formula.clientUuid);
  const isReady = clientStatus !== 'loading';
  const Screen = SCREENS[stage];
  const showsJar = stage !== 'CONDITIONS';
  const isSummary = stage === 'FORMULA';

  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), [stage]);

  if (clientStatus === 'erased') return <ClientErased />;
  return (
    <WizardProvider {...{ editor, formula, stage, client }}>
      <Flex direction="column" gap="5" w="full" maxW="page" mx="auto" flex="1" css={CLEAR_OF_BAR}>
        <StageBar stage={stage} formula={trailing} />
        <Grid
          templateColumns={{ base: 'minmax(0, 1fr)', ...(showsJar && BESIDE_JAR) }}
          alignItems="start"
          gap={{ base: '5', lg: '8' }}
          flex="1"
        >
          <Page
            title={t(`WIZARD_STAGE_${stage}_TITLE`)}
            lead={
              isSummary ? (
                <SaveStatus draft={draft} saved={saved} />
              ) : (
                t(`WIZARD_STAGE_${stage}_LEAD`)
              )
            }
            actions={
              <>
                {stage === 'PERSONALIZED_SUGGESTIONS' && <ProposeButton />}
                {isSummary && saved && !draft.dirty && <MixLink formula={saved} />}
              </>
            }
            headingRef={heading}
          >
            <ClientPanel stage={stage} formula={formula} isMissing={clientStatus === 'missing'} />
            {isReady ? <Screen formula={formula} /> : <Spinner />}
            {showsJar && catalogue.illustrative && <IllustrativeNote />}
          </Page>
          {showsJar && <JarPanel formula={trailing} />}
        </Grid>
        <ActionBar stage={stage} formula={trailing} warning={storageFailed && <StorageWarning />}>
          {stage === 'CONDITIONS' && <ProposeButton />}
          {isReady && isSummary && <SaveButtons editor={editor} draft={draft} saved={saved} />}
          {isReady && !isSummary && <NextButtons stage={stage} formula={formula} />}
        </ActionBar>
      </Flex>
    </WizardProvider>
  );
}
