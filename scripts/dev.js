// Serves the app with hot reload, and restarts the server behind it when its code changes.
import { spawn } from 'node:child_process';
import { build, createServer } from 'vite';

const APP_PORT = Number(process.env.PORT ?? 8080);
const API_PORT = APP_PORT + 1;
// Apart from dist/server, which `npm start` trusts to match its last full build.
const SERVER_FOLDER = 'dist/dev-server';

/** @type {import('node:child_process').ChildProcess | undefined} */
let api;

function startApi() {
  const env = {
    ...process.env,
    PORT: String(API_PORT),
    PUBLIC_URL: `http://127.0.0.1:${APP_PORT}`,
  };
  api = spawn(process.execPath, [`${SERVER_FOLDER}/main.js`], { env, stdio: 'inherit' });
}

function restartApi() {
  const isRunning = api?.exitCode === null && api.signalCode === null;
  if (isRunning) api?.removeAllListeners('exit').once('exit', startApi).kill();
  else startApi();
}

// A build would otherwise set it to production, which turns the app's hot reload off.
process.env.NODE_ENV = 'development';

await build({
  configFile: 'vite.server.config.ts',
  logLevel: 'warn',
  build: { outDir: SERVER_FOLDER, emptyOutDir: false, watch: {} },
  plugins: [{ name: 'restart-api', writeBundle: restartApi }],
});

const app = await createServer({
  server: {
    host: '127.0.0.1',
    port: APP_PORT,
    strictPort: true,
    proxy: { '^/((public|secured)/api/|manifest)': `http://127.0.0.1:${API_PORT}` },
  },
});
await app.listen();
app.printUrls();
process.on('exit', () => api?.kill());
