export const adminPeopleRoutes = [] as const;
