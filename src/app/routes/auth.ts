export const authRoutes = [] as const;

export const forcedChangeRoutes = [] as const;
