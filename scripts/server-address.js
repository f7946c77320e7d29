/**
 * Waits until a `mixtura` process says where it listens.
 * @param {import('node:child_process').ChildProcess} server
 * @returns {Promise<string>}
 */
export function addressOf(server) {
  return new Promise((resolve, reject) => {
    server.stdout?.on('data', (chunk) => {
      const address = /listening on (\S+)/.exec(String(chunk))?.[1];
      if (address) resolve(address);
    });
    server.once('exit', () => reject(new Error('The server did not start.')));
  });
}
