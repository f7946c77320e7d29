// Hono with one insert for each request, which is on the disk before the answer leaves.
import { join } from 'node:path';
import { serve } from '@hono/node-server';
import Database from 'better-sqlite3';
import { Hono } from 'hono';
import pg from 'pg';

const { DATABASE_URL, DATA_DIR = '' } = process.env;

function openSqlite() {
  const database = new Database(join(DATA_DIR, 'bare.sqlite'));
  database.pragma('journal_mode = WAL');
  database.pragma('synchronous = FULL');
  database.exec('create table formulas (id integer primary key, content text)');
  const insert = database.prepare('insert into formulas (content) values (?) returning id');
  return async (content: string) => insert.get(content);
}

async function openPostgres(connectionString: string) {
  const pool = new pg.Pool({ connectionString });
  await pool.query('create table formulas (id serial primary key, content text)');
  const insert = 'insert into formulas (content) values ($1) returning id';
  return async (content: string) => (await pool.query(insert, [content])).rows[0];
}

const store = DATABASE_URL ? await openPostgres(DATABASE_URL) : openSqlite();
const app = new Hono().post('*', async (context) =>
  context.json(await store(JSON.stringify(await context.req.json()))),
);
serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0 }, ({ port }) =>
  console.log(`Listening on http://127.0.0.1:${port}`),
);
