import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';

/** The URL of a PostgreSQL in which databases may be made. */
export const POSTGRES = process.env.SUREFOOT_POSTGRES;

async function onPostgres(sql) {
  const client = new pg.Client(POSTGRES);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

/** An empty database of a kind: what `--database` takes, and a way to be rid of it. */
export async function newDatabase(kind) {
  if (kind === 'SQLite') {
    const folder = mkdtempSync(join(tmpdir(), 'surefoot-club-'));
    const drop = async () => rmSync(folder, { recursive: true, force: true });
    return { database: join(folder, 'club.sqlite'), drop };
  }
  const name = `surefoot_${randomBytes(6).toString('hex')}`;
  await onPostgres(`create database ${name}`);
  const url = Object.assign(new URL(POSTGRES), { pathname: name });
  return { database: url.href, drop: () => onPostgres(`drop database ${name} with (force)`) };
}
