// What a script needs to talk to a `mixtura` process that it has started.
import { randomUUID } from 'node:crypto';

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

/**
 * A call with a body is a POST, unless it says otherwise. Any answer but 200 rejects.
 * @typedef {object} Api
 * @property {(path: string, body?: BodyInit, method?: string) => Promise<Response>} send
 * @property {<Reply>(path: string, body?: object) => Promise<Reply>} json
 */

/** @param {string} url @param {Record<string, string>} headers @returns {Api} */
function apiAt(url, headers) {
  /** @type {Api['send']} */
  const send = async (path, body, method = body ? 'POST' : 'GET') => {
    const reply = await fetch(url + path, {
      method,
      // With a key, a formula keeps the dates that it is sent with.
      headers: { ...headers, 'Idempotency-Key': randomUUID() },
      body,
    });
    if (reply.status !== 200) throw new Error(`${path}: ${reply.status} ${await reply.text()}`);
    return reply;
  };
  return {
    send,
    json: async (path, body) => parse(await send(path, JSON.stringify(body))),
  };
}

/** @type {<Reply>(reply: Response) => Promise<Reply>} */
const parse = (reply) => reply.json();

/** @param {string} url @param {{ username: string, password: string }} login */
export async function signInAt(url, login) {
  /** @type {{ token: string }} */
  const { token } = await apiAt(url, {}).json('/public/api/authorization/login', login);
  return apiAt(url, { Authorization: `Bearer ${token}` });
}
