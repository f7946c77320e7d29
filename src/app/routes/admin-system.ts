export const adminSystemRoutes = [] as const;
