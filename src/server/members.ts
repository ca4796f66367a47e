// Who is in the club, on which devices, and how they get in.

import type { Member } from '../club/answers.ts';
import { CLUB_LIMITS } from '../club/limits.ts';
import { Refusal } from '../club/refusals.ts';
import type { Answer, Checked } from '../club/routes.ts';
import { DAY_MS, MINUTE_MS } from '../core/durations.ts';
import { nameKey, tidyName } from '../core/names.ts';
import { LONGEST_NAME } from '../formats/limits.ts';
import { singleLine } from '../formats/text.ts';
import { checkRoomFor, found, type Context } from './context.ts';
import type { Db, Tables } from './database/tables.ts';
import { hashOf, randomId, randomSecret } from './secrets.ts';

const DEVICE_LINK_MS = 15 * MINUTE_MS;
const HOST_LINK_MS = 7 * DAY_MS;

export class Members {
  readonly #context: Context;
  readonly #db: Db;
  readonly asksInvitation: boolean;

  constructor(context: Context, asksInvitation: boolean) {
    this.#context = context;
    this.#db = context.db;
    this.asksInvitation = asksInvitation;
  }

  async ensureInvitation(): Promise<void> {
    await this.#db
      .insertInto('club')
      .values({ id: 1, invitation: randomSecret() })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  async list(): Promise<Member[]> {
    return (await present(this.#db).orderBy('name_key').execute()).map(memberOf);
  }

  async join({ name, invitation, hostKey }: Checked<'join'>): Promise<Answer<'join'>> {
    const admitted = await this.#db.transaction().execute(async (db) => {
      const current = await lockClub(db);
      if (hostKey) await this.#useLink(db, hostKey, 'host');
      // Comparing hashes takes no longer for a guess that is nearly right.
      else if (this.asksInvitation && hashOf(invitation ?? '') !== hashOf(current)) {
        throw new Refusal('bad-invitation');
      }
      const { count } = await present(db)
        .clearSelect()
        .select(db.fn.countAll<number>().as('count'))
        .executeTakeFirstOrThrow();
      checkRoomFor('members', count);
      const id = randomId();
      const row = { id, ...(await freeName(db, name, id)), is_host: hostKey ? 1 : 0 };
      await db.insertInto('members').values(row).execute();
      return this.#addDevice(db, id);
    });
    this.#changed();
    return admitted;
  }

  async addDevice(code: string): Promise<Answer<'addDevice'>> {
    const admitted = await this.#db
      .transaction()
      .execute(async (db) => this.#addDevice(db, (await this.#useLink(db, code, 'device'))!));
    this.#context.events.publish('revoked', admitted.id);
    return admitted;
  }

  async leaveDevice(id: string, tokenHash: string): Promise<void> {
    await this.#db.deleteFrom('devices').where('token_hash', '=', tokenHash).execute();
    this.#context.events.publish('revoked', id);
  }

  async becomeHost({ id, name, isHost }: Member, hostKey: string): Promise<Member> {
    // A host who opens the link has no need of it, and it stays good for another.
    if (isHost) return { id, name, isHost };
    await this.#db.transaction().execute(async (db) => {
      await this.#useLink(db, hostKey, 'host');
      await db.updateTable('members').set({ is_host: 1 }).where('id', '=', id).execute();
    });
    this.#changed();
    return { id, name, isHost: true };
  }

  /** The code of a link that adds a device for a member, or with none, that makes a host. */
  async makeLink(member: string | null): Promise<{ code: string; expiresAt: number }> {
    const now = this.#context.now();
    const [code, expiresAt] = [randomSecret(), now + (member ? DEVICE_LINK_MS : HOST_LINK_MS)];
    await this.#db.transaction().execute(async (db) => {
      if (member) await lockMember(db, member);
      await db
        .deleteFrom('links')
        .where((eb) => eb.or([eb('expires_at', '<=', now), eb('member_id', '=', member ?? '')]))
        .execute();
      const link = { code_hash: hashOf(code), member_id: member, expires_at: expiresAt };
      await db.insertInto('links').values(link).execute();
    });
    return { code, expiresAt };
  }

  async invitation(): Promise<string | null> {
    if (!this.asksInvitation) return null;
    return (await this.#db.selectFrom('club').selectAll().executeTakeFirstOrThrow()).invitation;
  }

  async changeInvitation(): Promise<void> {
    await this.#db.updateTable('club').set({ invitation: randomSecret() }).execute();
    this.#changed();
  }

  async rename(id: string, name: string): Promise<Member> {
    const row = await this.#db.transaction().execute(async (db) => {
      await lockClub(db);
      await lockMember(db, id);
      return db
        .updateTable('members')
        .set(await freeName(db, name, id))
        .where('id', '=', id)
        .returningAll()
        .executeTakeFirstOrThrow();
    });
    this.#changed('rooms', 'scores');
    return memberOf(row);
  }

  /** Their games stay in the database, where nobody is shown them. */
  async remove(id: string): Promise<void> {
    await this.#db.transaction().execute(async (db) => {
      await lockMember(db, id);
      await db.updateTable('members').set({ name_key: null }).where('id', '=', id).execute();
      for (const table of ['devices', 'links', 'scores'] as const) {
        await db.deleteFrom(table).where('member_id', '=', id).execute();
      }
    });
    this.#context.events.publish('revoked', id);
    this.#changed('scores');
  }

  /** Past the limit the oldest device gives way, since it is likely to be lost or cleared. */
  async #addDevice(db: Db, id: string): Promise<Answer<'join'>> {
    const token = randomSecret();
    const own = db.selectFrom('devices').select('token_hash').where('member_id', '=', id);
    const newest = own.orderBy('added_at', 'desc').limit(CLUB_LIMITS.devices - 1);
    await db
      .deleteFrom('devices')
      .where('member_id', '=', id)
      .where('token_hash', 'not in', newest)
      .execute();
    const device = { token_hash: hashOf(token), member_id: id, added_at: this.#context.now() };
    await db.insertInto('devices').values(device).execute();
    return { id, token };
  }

  /** Returns whose it was. If the transaction fails, the link is still good. */
  async #useLink(db: Db, code: string, kind: 'host' | 'device'): Promise<string | null> {
    const link = await db
      .deleteFrom('links')
      .where('code_hash', '=', hashOf(code))
      .where('member_id', kind === 'host' ? 'is' : 'is not', null)
      .where('expires_at', '>', this.#context.now())
      .returning('member_id')
      .executeTakeFirst();
    if (!link) throw new Refusal('bad-link');
    return link.member_id;
  }

  #changed(...others: ('rooms' | 'scores')[]): void {
    for (const topic of ['members', ...others] as const)
      this.#context.events.publish('topic', topic);
  }
}

/** Those who have not been removed. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type
export function present(db: Db) {
  return db
    .selectFrom('members')
    .select(['id', 'name', 'is_host'])
    .where('name_key', 'is not', null);
}

export function memberOf({ id, name, is_host }: Omit<Tables['members'], 'name_key'>): Member {
  return { id, name, isHost: is_host === 1 };
}

// An update that changes nothing locks its row until the transaction ends, in both databases.

/** For rules about the whole club. Returns its invitation. */
export async function lockClub(db: Db): Promise<string> {
  const query = db.updateTable('club').set({ id: 1 }).returning('invitation');
  return (await query.executeTakeFirstOrThrow()).invitation;
}

/** For rules about one member, who must not have been removed. */
async function lockMember(db: Db, id: string): Promise<void> {
  const query = db
    .updateTable('members')
    .set((eb) => ({ is_host: eb.ref('is_host') }))
    .where('id', '=', id)
    .where('name_key', 'is not', null);
  found(await query.returning('id').executeTakeFirst());
}

/** Something that can be seen, and so not a joiner, a filler or half of a character. */
const VISIBLE = /[^\s\p{C}\p{M}\p{Default_Ignorable_Code_Point}]/u;

/** A name's columns, if nobody else has it. The club must be locked. */
async function freeName(
  db: Db,
  typed: string,
  id: string,
): Promise<{ name: string; name_key: string }> {
  const name = tidyName(singleLine(typed));
  if (name.length > LONGEST_NAME || !VISIBLE.test(name) || /\p{Cs}/u.test(name)) {
    throw new Refusal('bad-name', { most: LONGEST_NAME });
  }
  const key = nameKey(name.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, ''));
  const holder = await present(db).where('name_key', '=', key).executeTakeFirst();
  if (holder && holder.id !== id) throw new Refusal('name-taken');
  return { name, name_key: key };
}
