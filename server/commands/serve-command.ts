import { ensureFirstAdmin, type FirstAdmin } from '@server/identity/accounts/first-admin';
import { readArguments, type Command } from '@server/platform/cli/command';
import { readSettings } from '@server/platform/settings';
import { startServer } from '@server/start';

function describeAdmin({ email, generatedPassword }: FirstAdmin): string {
  return [
    'The first administrator was created. This is shown only once.',
    `  E-mail:   ${email}`,
    `  Password: ${generatedPassword ?? 'as in ADMIN_PASSWORD'}`,
    '',
  ].join('\n');
}

/** `npm start` passes a signal on, so one Ctrl+C arrives twice: the listeners stay. */
function untilStopped(): Promise<unknown> {
  return new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
}

export const serveCommand: Command = {
  name: 'serve',
  parameters: '',
  summary: 'Serve the app and the API. This is the default.',
  async run({ args, env, appFolder, workerFile, print }) {
    readArguments({ args });
    const server = await startServer({
      settings: readSettings(env),
      appFolder,
      workerFile,
      async prepare(core) {
        // Printed at once: a start that fails after this must not lose the password.
        const admin = await ensureFirstAdmin(core);
        if (admin) print(describeAdmin(admin));
      },
    });
    const stopped = untilStopped();
    print(`Mixtura is listening on ${server.url}`);
    await stopped;
    await server.close();
  },
};
