import type { ReactNode } from 'react';
import type { FormulaContent } from '@/core/domain/formula/formula';
import { ProductPicker } from '../choosing/product-picker';

const SUGGESTED_KINDS = ['BASE', 'ACTIVE', 'CARE'] as const;
const WASH_KINDS = ['CLEANING'] as const;
const READY_KINDS = ['CARE', 'COLOR'] as const;

export function SuggestionsStage({ formula }: { formula: FormulaContent }): ReactNode {
  return <ProductPicker formula={formula} kinds={SUGGESTED_KINDS} />;
}

export function WashStage({ formula }: { formula: FormulaContent }): ReactNode {
  return <ProductPicker formula={formula} kinds={WASH_KINDS} />;
}

export function ReadyStage({ formula }: { formula: FormulaContent }): ReactNode {
  return <ProductPicker formula={formula} kinds={READY_KINDS} />;
}
