export const adminScoresRoutes = [] as const;
