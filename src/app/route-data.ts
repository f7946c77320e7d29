import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import type { Role } from '@/core/domain/roles';
import type { MessageKey } from '@/core/i18n/keys';

export interface MenuEntry {
  label: MessageKey;
  /** The consultant's menu items have one. The back office's lists are too long for them. */
  icon?: LucideIcon;
  /** Without one, the group follows from the route's roles. */
  group?: 'catalogue';
  /** Its place in its group. */
  order: number;
  /** Shown after the label. Make it lazy. */
  Badge?: ComponentType;
}

declare module '@tanstack/react-router' {
  interface StaticDataRouteOption {
    /** Who may open the route. The server enforces the same on the calls behind it. */
    roles?: readonly Role[];
    menu?: MenuEntry;
  }

  interface HistoryState {
    /** The guard has turned an account away that is signed in. */
    lacksRole?: boolean;
  }
}
