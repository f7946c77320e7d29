import type { User } from '@/core/contract/user';
import type { Catalogue } from '@/core/domain/catalogue/catalogue';
import type { Sensitivities } from '@/core/domain/catalogue/safety-data';
import type { FormulaContent, PdfOptions } from '@/core/domain/formula/formula';
import type { BatchContent } from '@/core/domain/jar/batch';
import type { Day } from '@/core/domain/jar/shelf-life';
import type { Translator } from '@/core/i18n/translator';

export type SheetClient = Sensitivities & { name: string };

export interface SheetSource {
  formula: FormulaContent & {
    uuid: string;
    id: number | null;
    modifiedDate: string;
    /** In place of the usual day of the review. */
    reviewOn?: Day;
  };
  options: PdfOptions;
  catalogue: Catalogue;
  /** Who prints it. */
  author: User | undefined;
  /** A colleague's formula goes out under the same letterhead, but unsigned. */
  isByColleague?: boolean;
  /** The card as it is today. */
  client?: SheetClient;
  translator: Translator;
}

/** The catalogue and the card only add the warnings that have come up since the mixing. */
export interface JarSheetSource extends Pick<
  SheetSource,
  'catalogue' | 'author' | 'isByColleague' | 'client' | 'translator'
> {
  batch: BatchContent & { uuid: string; createdDate: string };
}

export interface Letterhead {
  name: string;
  details: string[];
  /** A data URL, which may be broken. */
  logo: string | null;
}

export interface Fact {
  label: string;
  value: string;
}

export interface SheetCondition {
  name: string;
  priority: string;
  /** From 1 to 3. */
  weight: number;
  warnings: string[];
}

export interface SheetProduct {
  name: string;
  kind: string;
  amount: string;
  description: string;
  warnings: string[];
  comment: string;
}

export interface JarLayer {
  millilitres: number;
  isBase: boolean;
}

export interface ProductSection {
  heading: string;
  products: SheetProduct[];
  /** The cream, where volumes are shown. It has one layer per product, the lowest first. */
  jar?: { layers: JarLayer[]; total: Fact };
  /** The section's comment, whose label tells it from that of the last product. */
  advice: Fact;
}

export interface SheetRoutine {
  heading: string;
  /** Morning and evening, each with its products in order of use. */
  times: { heading: string; steps: string[] }[];
  /** How much to apply, and the day of the review. */
  facts: Fact[];
}

/** What the client's sheet says, already translated. A text that is left out is empty. */
export interface Sheet {
  /** The formula's short name, for the footer and the file's title. */
  name: string;
  title: string;
  clientName: string;
  letterhead: Letterhead | undefined;
  facts: Fact[];
  conditions: { heading: string; entries: SheetCondition[] };
  /** The warnings, and the advice about a doctor and the sun. */
  notes: { heading: string; entries: string[] };
  sections: ProductSection[];
  routine: SheetRoutine | undefined;
  smallPrint: string;
}
