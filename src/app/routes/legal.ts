export const legalRoutes = [] as const;
