// A migration that has been released never changes. Each runs on both kinds of database.

import {
  Migrator,
  type ColumnDefinitionBuilder,
  type CreateIndexBuilder,
  type Kysely,
  type Migration,
} from 'kysely';
import { message } from '../../messages/message.ts';
import { StartError } from '../start-error.ts';
import type { Db } from './tables.ts';

type Column = (column: ColumnDefinitionBuilder) => ColumnDefinitionBuilder;

const key: Column = (column) => column.primaryKey().notNull();
const required: Column = (column) => column.notNull();
const partOf =
  (table: string): Column =>
  (column) =>
    column.notNull().references(`${table}.id`).onDelete('cascade');

async function createTables({ schema }: Kysely<unknown>): Promise<void> {
  const index = (table: string, name: string, columns: string[]): CreateIndexBuilder =>
    schema.createIndex(`${table}_${name}`).on(table).columns(columns);
  const steps = [
    schema
      .createTable('club')
      .addColumn('id', 'integer', key)
      .addColumn('invitation', 'text', required),
    schema
      .createTable('members')
      .addColumn('id', 'text', key)
      .addColumn('name', 'text', required)
      .addColumn('name_key', 'text', (column) => column.unique())
      .addColumn('is_host', 'integer', required),
    schema
      .createTable('devices')
      .addColumn('token_hash', 'text', key)
      .addColumn('member_id', 'text', partOf('members'))
      .addColumn('added_at', 'bigint', required),
    schema
      .createTable('links')
      .addColumn('code_hash', 'text', key)
      .addColumn('member_id', 'text', (column) => column.references('members.id'))
      .addColumn('expires_at', 'bigint', required),
    schema
      .createTable('games')
      .addColumn('id', 'text', key)
      .addColumn('member_id', 'text', partOf('members'))
      .addColumn('header', 'text', required)
      .addColumn('layout', 'text')
      .addColumn('question_marks', 'integer', required)
      .addColumn('penalty_ms', 'integer')
      .addColumn('day', 'text')
      .addColumn('daily_kind', 'text')
      .addColumn('room_id', 'text')
      .addColumn('round_id', 'text')
      .addColumn('outcome', 'text', required)
      .addColumn('started_at', 'bigint')
      .addColumn('ends_at', 'bigint', required)
      .addColumn('finished_at', 'bigint')
      .addColumn('public_at', 'bigint')
      .addColumn('summary', 'text'),
    index('games', 'of_member', ['member_id', 'outcome']),
    index('games', 'history', ['member_id', 'public_at']),
    index('games', 'due', ['outcome', 'ends_at']),
    index('games', 'of_round', ['round_id', 'outcome']),
    index('games', 'one_attempt', ['day', 'daily_kind', 'member_id']).unique(),
    schema
      .createTable('moves')
      .addColumn('game_id', 'text', partOf('games'))
      .addColumn('number', 'integer', required)
      .addColumn('entry', 'text', required)
      .addColumn('opened', 'integer', required)
      .addColumn('time_ms', 'integer', required)
      .addColumn('penalty_ms', 'bigint', required)
      .addPrimaryKeyConstraint('moves_once', ['game_id', 'number']),
    schema
      .createTable('scores')
      .addColumn('game_id', 'text', (column) => key(column).references('games.id'))
      .addColumn('member_id', 'text', partOf('members'))
      .addColumn('category', 'text', required)
      .addColumn('time_ms', 'integer')
      .addColumn('no_flags', 'integer', required)
      .addColumn('grade', 'text')
      .addColumn('finished_at', 'bigint', required)
      .addColumn('public_at', 'bigint', required),
    index('scores', 'by_time', ['category', 'time_ms', 'finished_at']),
    index('scores', 'of_member', ['category', 'member_id', 'finished_at', 'public_at', 'time_ms']),
    schema
      .createTable('dailies')
      .addColumn('day', 'text', required)
      .addColumn('kind', 'text', required)
      .addColumn('layout', 'text', required)
      .addColumn('start', 'integer', required)
      .addColumn('grade', 'text', required)
      .addColumn('closes_at', 'bigint', required)
      .addPrimaryKeyConstraint('dailies_once', ['day', 'kind']),
    schema
      .createTable('rooms')
      .addColumn('id', 'text', key)
      .addColumn('owner_id', 'text', partOf('members'))
      .addColumn('board', 'text', required)
      .addColumn('rounds', 'integer', required)
      .addColumn('penalty_seconds', 'integer')
      .addColumn('round_minutes', 'integer', required)
      .addColumn('touched_at', 'bigint', required),
    schema
      .createTable('players')
      .addColumn('room_id', 'text', partOf('rooms'))
      .addColumn('member_id', 'text', partOf('members'))
      .addColumn('joined_at', 'bigint', required)
      .addPrimaryKeyConstraint('players_once', ['room_id', 'member_id']),
    schema
      .createTable('rounds')
      .addColumn('id', 'text', key)
      .addColumn('room_id', 'text', partOf('rooms'))
      .addColumn('serial', 'integer', required)
      .addColumn('starts_at', 'bigint', required)
      .addColumn('ends_at', 'bigint', required)
      .addColumn('closed', 'integer', required)
      .addUniqueConstraint('rounds_once', ['room_id', 'serial']),
  ];
  for (const step of steps) await step.execute();
}

/** They run in the order of their names. */
const MIGRATIONS: Record<string, Migration> = {
  '001-tables': { up: createTables },
};

/** Brings the tables up to date in one transaction, for which other processes wait. */
export async function migrate(db: Db): Promise<void> {
  const provider = { getMigrations: () => Promise.resolve(MIGRATIONS) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (!(error instanceof Error)) return;
  const isNewer = error.message.startsWith('corrupted migrations');
  throw isNewer ? new StartError(message('host.newerDatabase')) : error;
}
