import type { ReactNode } from 'react';
import { useAddress } from './draft/address';
import { DraftFinder } from './draft/draft-finder';
import { DraftLoader } from './draft/draft-loader';
import { Wizard } from './wizard';

export function WizardPage(): ReactNode {
  const { draft, newSkinCareProgram, client, repeat } = useAddress();
  if (!draft || newSkinCareProgram || client || repeat) return <DraftFinder />;
  return <DraftLoader id={draft}>{(editor) => <Wizard editor={editor} />}</DraftLoader>;
}
