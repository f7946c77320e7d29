import type { ReactNode } from 'react';
import { useAddress } from './draft/address';
import { DraftFinder } from './draft/draft-finder';
import { DraftLoader } from './draft/draft-loader';
import { Wizard } from './wizard';

export function WizardPage(): ReactNode {
  const { draft, newSkinCareProgram } = useAddress();
  if (!draft || newSkinCareProgram) return <DraftFinder />;
  return <DraftLoader id={draft}>{(editor) => <Wizard editor={editor} />}</DraftLoader>;
}
