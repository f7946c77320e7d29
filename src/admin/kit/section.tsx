import type { ReactNode } from 'react';
import { TitledCard, type TitledCardProps } from '@/ui/titled-card';

/** A titled part of an editor. */
export const Section = (props: TitledCardProps): ReactNode => <TitledCard {...props} isDense />;
