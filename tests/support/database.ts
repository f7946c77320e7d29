import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';

async function runOn(url: string, statement: string) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    await client.query(statement);
  } finally {
    await client.end();
  }
}

/** An empty installation: in the PostgreSQL at TEST_DATABASE_URL if that is set, else in SQLite. */
export async function createTestDatabase(postgresUrl = process.env.TEST_DATABASE_URL) {
  const dataDir = await mkdtemp(join(tmpdir(), 'mixtura-test-'));
  const name = `mixtura_${randomUUID().replaceAll('-', '')}`;
  const env: Record<string, string> = { DATA_DIR: dataDir, DATABASE_URL: '' };
  if (postgresUrl) {
    await runOn(postgresUrl, `create database ${name}`);
    env.DATABASE_URL = Object.assign(new URL(postgresUrl), { pathname: `/${name}` }).href;
  }
  return {
    dataDir,
    /** The settings that point a server at it. */
    env,
    async drop() {
      if (postgresUrl) await runOn(postgresUrl, `drop database ${name} with (force)`);
      await rm(dataDir, { recursive: true, force: true });
    },
  };
}

export type TestDatabase = Awaited<ReturnType<typeof createTestDatabase>>;
