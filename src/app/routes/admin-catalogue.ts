export const adminCatalogueRoutes = [] as const;
