import { effect, signal, type ReadonlySignal } from '@preact/signals';
import { InputError } from '../../../core/input-error.ts';
import type { Recording } from '../../../core/record.ts';
import type { Settings } from '../settings/schema.ts';
import type { Database } from '../storage/database.ts';
import { callClub, isRefusal, clubCauseOf } from './api.ts';
import { fetchRecording } from './filing.ts';
import { Keyring, withKey, type Kept, type Key } from './keyring.ts';
import { Membership } from './membership.ts';

/** The club that served this page. Each local player has a membership of their own, or none. */
export class Club {
  readonly kept = signal<Kept>({ keys: [] });
  /** That of whoever is playing. */
  readonly membership = signal<Membership | undefined>(undefined);

  readonly #db: Database;
  readonly #settings: ReadonlySignal<Settings>;
  readonly #keyring = new Keyring(new URL('.', location.href).pathname);

  private constructor(db: Database, settings: ReadonlySignal<Settings>) {
    this.#db = db;
    this.#settings = settings;
  }

  static async open(db: Database, settings: ReadonlySignal<Settings>): Promise<Club> {
    const club = new Club(db, settings);
    await club.#reread();
    // Another tab tells of a new key as it does of any change to storage.
    db.changes.subscribe(() => void club.#reread());
    effect(() => club.#followKey(club.kept.value, settings.value.playerId));
    return club;
  }

  /** Whether the device's tokens will outlast this tab. */
  get isStored(): boolean {
    return this.#keyring.isStored;
  }

  keepInvitation(invitation: string): Promise<void> {
    return this.#change((kept) => ({ ...kept, invitation }));
  }

  /** Makes a host of whoever is playing, or else of whoever joins next. */
  async useHostKey(hostKey: string): Promise<void> {
    const membership = this.membership.peek();
    try {
      if (membership) membership.member.value = await membership.call('becomeHost', { hostKey });
      else await this.#keepHostKey(hostKey);
    } catch (error) {
      if (!isRefusal(error, 'not-a-member')) throw error;
      await this.#keepHostKey(hostKey);
    }
  }

  async join(name: string): Promise<void> {
    const { invitation, hostKey } = this.kept.peek();
    try {
      const { id, token } = await callClub('join', { name, invitation, hostKey });
      await this.#keepHostKey(undefined);
      await this.use({ memberId: id, name, token });
    } catch (error) {
      // A spent key would otherwise stand in the way of every later attempt.
      if (isRefusal(error, 'bad-link')) await this.#keepHostKey(undefined);
      throw error;
    }
  }

  async addDevice(code: string): Promise<void> {
    const { id, token } = await callClub('addDevice', { code });
    // The code works once, so the token is kept before anything else can fail.
    await this.use({ memberId: id, name: '', token });
  }

  /** Whoever is playing becomes the member whose key this is. */
  async use(key: Key): Promise<void> {
    const { playerId } = this.#settings.peek();
    this.#db.askToKeep();
    await this.#change((kept) => withKey(kept, { ...key, playerId }));
    const { hostKey } = this.kept.peek();
    if (!hostKey) return;
    await this.#keepHostKey(undefined);
    await this.useHostKey(hostKey);
  }

  async leaveDevice({ call, token }: Membership): Promise<void> {
    await call('leaveDevice', {});
    await this.#change((kept) => ({
      ...kept,
      keys: kept.keys.filter((key) => key.token !== token),
    }));
  }

  /** Any member's finished game. Only a member can ask. */
  async recordingOf(game: string): Promise<Recording | null> {
    const call = this.membership.peek()?.call;
    try {
      return call ? await fetchRecording(call, game) : null;
    } catch (error) {
      if (isRefusal(error, 'not-found', 'bad-request', 'not-a-member')) return null;
      throw new InputError('link', 'game', clubCauseOf(error));
    }
  }

  #keepHostKey(hostKey: string | undefined): Promise<void> {
    return this.#change((kept) => ({ ...kept, hostKey }));
  }

  async #change(edit: (kept: Kept) => Kept): Promise<void> {
    await this.#keyring.change(edit);
    await this.#reread();
    this.#db.noteChange();
  }

  async #reread(): Promise<void> {
    this.kept.value = await this.#keyring.read();
  }

  #followKey({ keys }: Kept, playerId: string): void {
    const key = keys.find((each) => each.playerId === playerId);
    const before = this.membership.peek();
    if (key?.token === before?.token) return;
    before?.close();
    this.membership.value = key && new Membership(key, this.#db, this.#keyring);
  }
}
