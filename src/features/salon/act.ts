/** Runs a change on the server. Whatever comes of it, the page and the tablet then catch up. */
export type Act = (change: Promise<unknown>) => Promise<unknown>;
