/** A server that listens on every interface has `0.0.0.0` or `[::]` in its default address. */
const OWN_COMPUTER = /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** Whether a link to this address leads back to whichever computer opens it. */
export const isLoopback = (url: string): boolean => OWN_COMPUTER.test(new URL(url).hostname);
