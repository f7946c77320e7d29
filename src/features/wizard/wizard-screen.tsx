import { Flex, Grid } from '@chakra-ui/react';
import { memo, useEffect, useRef, type ReactNode } from 'react';
import type { FormulaContent } from '@/core/domain/formula/formula';
import type { Stage } from '@/core/domain/formula/stages';
import type { DraftEditor } from '@/device/db/draft-editor';
import type { SavedFormula } from '@/device/db/formulas';
import type { Draft } from '@/device/db/rows';
import { UpdateNote } from '@/entities/client/update-note';
import { IllustrativeNote } from '@/entities/product/illustrative-note';
import { useCatalogue } from '@/hooks/catalogue';
import { useLanguage } from '@/hooks/use-language';
import { Page } from '@/ui/page';
import { Spinner } from '@/ui/spinner';
import { ClientPanel } from './client/client-panel';
import type { ClientState } from './client/use-formula-client';
import { ActionBar } from './frame/action-bar';
import { NextButtons } from './frame/next-buttons';
import { StageBar } from './frame/stage-bar';
import { StorageWarning } from './frame/storage-warning';
import { UndoButtons } from './frame/undo-buttons';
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

interface WizardScreenProps {
  editor: DraftEditor;
  stage: Stage;
  /** What the stage shows. */
  formula: FormulaContent;
  /** What the jar and the bars around the stage show. */
  trailing: FormulaContent;
  client: ClientState['client'];
  clientStatus: ClientState['status'];
  /** Given at the summary only, since it changes with each write. */
  draft: Draft | undefined;
  saved: SavedFormula | undefined;
  storageFailed: boolean;
}

export const WizardScreen = memo(function WizardScreen(props: WizardScreenProps): ReactNode {
  const { editor, stage, formula, trailing, client, clientStatus, draft, saved, storageFailed } =
    props;
  const catalogue = useCatalogue();
  const { t } = useLanguage();
  const isReady = clientStatus !== 'loading';
  const Screen = SCREENS[stage];
  const showsJar = stage !== 'CONDITIONS';
  const isSummary = stage === 'FORMULA';
  const title = t(`WIZARD_STAGE_${stage}_TITLE`);

  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), [stage]);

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
            title={
              isSummary && saved && client ? t('WIZARD_FORMULA_FOR', { name: client.name }) : title
            }
            tabTitle={title}
            lead={
              isSummary
                ? draft && <SaveStatus draft={draft} saved={saved} />
                : t(`WIZARD_STAGE_${stage}_LEAD`)
            }
            actions={
              <>
                {stage === 'PERSONALIZED_SUGGESTIONS' && <ProposeButton />}
                <UndoButtons editor={editor} />
              </>
            }
            headingRef={heading}
          >
            <ClientPanel stage={stage} formula={formula} isMissing={clientStatus === 'missing'} />
            <UpdateNote clientUuid={formula.clientUuid} formula={saved} />
            {isReady ? <Screen formula={formula} /> : <Spinner />}
            {showsJar && catalogue.illustrative && <IllustrativeNote />}
          </Page>
          {showsJar && <JarPanel formula={trailing} />}
        </Grid>
        <ActionBar stage={stage} formula={trailing} warning={storageFailed && <StorageWarning />}>
          {isReady && draft && <SaveButtons editor={editor} draft={draft} saved={saved} />}
          {isReady && !isSummary && <NextButtons stage={stage} />}
        </ActionBar>
      </Flex>
    </WizardProvider>
  );
});
