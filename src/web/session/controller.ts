import { computed, effect, signal, untracked, type Signal } from '@preact/signals';
import { keepsBbbv, type BbbvRange } from '../../core/bbbv-range.ts';
import { sameSize, sizeOf, type BoardSize } from '../../core/board-size.ts';
import { possibleDeal, type Deal } from '../../core/deal.ts';
import { finalLayout } from '../../core/game-state.ts';
import type { Cell } from '../../core/grid.ts';
import type { Layout } from '../../core/layout.ts';
import type { Move } from '../../core/move.ts';
import { movesTo } from '../../core/moves-to.ts';
import type { Position } from '../../core/position.ts';
import {
  guessRuleField,
  type GameRecord,
  type Header,
  type Recording,
  type WinRule,
} from '../../core/record.ts';
import type { DailyBoard } from '../../generator/daily.ts';
import { Referee } from '../../referee/referee.ts';
import type { Input } from '../board/scene.ts';
import type { Data } from '../data/data.ts';
import { bbbvRangeFor } from '../data/settings/range.ts';
import { discardSave, takeSave, type Claim } from '../data/storage/saves.ts';
import { sizeName } from '../platform/format.ts';
import { say } from '../platform/language.ts';
import { randomId } from '../platform/random-id.ts';
import type { Notices } from '../ui/notices.ts';
import { Autosave } from './autosave.ts';
import { BoardSearch } from './board-search.ts';
import { Saving, type SavingNeeds } from './saving.ts';
import { Session } from './session.ts';

interface Needs
  extends
    SavingNeeds,
    Pick<Data, 'engine' | 'changeSettings'>,
    Pick<Notices, 'notify' | 'whenLoaded'> {}

interface Arrival {
  /** For a game that is in the database already. */
  readonly claim?: Claim;
  /** A game that was cut off in mid-play comes back paused, unless this is set. */
  readonly running?: boolean;
}

interface Current {
  readonly session: Session;
  readonly autosave: Autosave;
}

/** The game that is being played, and the ways to replace it. It knows nothing of the screen. */
export class GameController {
  /** The search that the first open of a no-guess game waits for, or of one with a range of 3BV. */
  readonly search = signal<BoardSearch | undefined>(undefined);
  readonly saving: Saving;

  readonly #needs: Needs;
  readonly #current: Signal<Current>;
  /** While the code of the game's guess rule is on its way, the moves that wait for it. */
  #early: (() => void)[] | undefined;
  readonly #winRule = computed((): WinRule =>
    this.#needs.settings.value.winByFlags ? 'flags' : 'open',
  );

  constructor(needs: Needs) {
    const { settings } = (this.#needs = needs);
    this.saving = new Saving(needs);
    const { size, deal, bbbvRange } = settings.peek();
    this.#current = signal(this.#open({ record: this.#dealtRecord(size, deal, bbbvRange) }));

    effect(() => {
      const [{ session }, { questionMarks }] = [this, settings.value];
      untracked(() => session.allowQuestionMarks(questionMarks));
    });
    effect(() => {
      const limit = this.session.limitReached.value;
      if (limit) untracked(() => needs.notify(say(limit)));
    });
    this.saving.playerId.subscribe((playerId) => {
      const { started, over } = this.session.game;
      if (started && !over) void this.#mentionOwner(playerId);
    });
    this.#winRule.subscribe((rule) => this.#adoptWinRule(rule));
  }

  /** A component or an effect that reads this runs again for each new game. */
  get session(): Session {
    return this.#current.value.session;
  }

  get autosave(): Autosave {
    return this.#current.value.autosave;
  }

  /** Whether another tab has the game now. */
  get isTakenOver(): boolean {
    return this.autosave.state.value === 'taken';
  }

  /**
   * Whether the game goes on the shelf when another takes its place. A new game abandons only the
   * player's own game, and never a daily attempt, of which there is no second.
   */
  get outlastsNewGame(): boolean {
    const { autosave, session, saving } = this;
    const { header, started, over } = session.game;
    if (over || this.isTakenOver) return false;
    const isPrecious = header.origin === 'daily' || autosave.playerId !== saving.playerId.value;
    return autosave.name !== undefined || (started && isPrecious);
  }

  /** Whether a move made now would have to wait. */
  get holdsMoves(): boolean {
    return Boolean(this.#early ?? this.search.value);
  }

  /** Makes a move, or holds it until the guess rule has come and a board is found. */
  play(move: Move, input: Input, onAnswer?: (changed: readonly Cell[]) => void): void {
    // It is made as of that later moment, so that the wait is not on a new game's clock.
    const later = (): Input => ({ ...input, at: performance.now() });
    if (this.#early) return void this.#early.push(() => this.play(move, later(), onAnswer));
    if (!this.search.value && this.session.game.awaitsSearch(move)) this.#startSearch(move.cell);
    const search = this.search.value;
    if (!search) this.session.play(move, input, onAnswer);
    else search.hold(() => this.session.play(move, later(), onAnswer));
  }

  /** Starts a dealt game, and remembers its kind for the next launch. */
  startGame(
    size: BoardSize,
    deal: Deal = this.#needs.settings.value.deal,
    bbbvRange: BbbvRange | null = null,
  ): void {
    const { settings, changeSettings, notify } = this.#needs;
    const last = settings.value;
    const isSameRange = String(bbbvRange) === String(last.bbbvRange);
    // Stored together, since a range suits one size only.
    if (!sameSize(size, last.size) || deal !== last.deal || !isSameRange)
      changeSettings({ size, deal, bbbvRange });
    if (deal === 'no-guess' && possibleDeal(size, deal) !== deal) notify(say('game.tooDense'));
    this.#replaceWith({ record: this.#dealtRecord(size, deal, bbbvRange) });
  }

  /** Starts another game of the same size; after a daily board, of the size played before it. */
  restart(deal?: Deal): void {
    const { header } = this.session.game;
    const last = this.#needs.settings.value;
    const size = header.day ? last.size : header.size;
    const range = header.bbbvRange ?? bbbvRangeFor(size, last);
    this.startGame(size, deal, range);
  }

  /** Gives up the search, and makes its first open on an ordinary board, which is ranked as one. */
  playOrdinary(): void {
    const firstOpen = this.search.value?.firstOpen;
    const { size, deal } = this.session.game.header;
    this.#changeRules(this.#dealtRecord(size, deal === 'safe' ? deal : 'opening'));
    firstOpen?.();
  }

  /** Plays the same layout again, as practice. */
  retry(): void {
    const { session } = this;
    // A game that ends here needs no aid in its log.
    if (!this.outlastsNewGame) session.abandon();
    this.playLayout(finalLayout(session.disclose('retry').record)!, session.game.safeStart);
  }

  /** Starts practice on a layout that the player may have seen, fresh or from a `position`. */
  playLayout(layout: Layout, start?: Cell, position?: Position): void {
    const header = this.#header({ size: sizeOf(layout), deal: 'unknown', origin: 'known', start });
    const log = position ? movesTo(position, layout, header.winRule) : [];
    this.#replaceWith({ record: { header, layout, log } }, { running: true });
  }

  /** Everyone plays a daily board by the same rule. Any attempt but the first is practice. */
  playDaily(day: string, { layout, start, grade }: DailyBoard, isFirst: boolean): void {
    const origin = isFirst ? 'daily' : 'known';
    const usual = this.#header({ size: sizeOf(layout), deal: 'no-guess', origin, start });
    const header: Header = { ...usual, winRule: 'open', grade, day };
    this.#replaceWith({ record: { header, layout, log: [] } });
  }

  /** Goes on from an unfinished record, as practice. The new id leaves the original as it is. */
  playCopy({ record, ...beside }: Recording, { running = false } = {}): void {
    const origin = record.layout ? 'known' : 'dealt';
    const header: Header = { ...record.header, id: randomId(), origin };
    this.#replaceWith({ ...beside, record: { ...record, header } }, { running });
  }

  /** Returns whether there was such a game to go on with. One that has ended is filed instead. */
  async continueSave(id: string): Promise<boolean> {
    const save = await takeSave(this.#needs.db, id);
    if (save?.game.over)
      await this.saving.file(save, save.game.record, save.track, save.clock.savedAt);
    if (!save || save.game.over) return false;
    if (id !== this.session.game.header.id) this.shelveRunningGame();
    const { game, track, clock, lease, name, playerId } = save;
    this.#replaceWith(
      { record: game.record, track, elapsedMs: clock.elapsedMs },
      { claim: { id, lease, name, playerId } },
    );
    return true;
  }

  /** A game that was started is filed as abandoned, so that deleting is no way to keep a streak. */
  async deleteSave(id: string): Promise<void> {
    const { db } = this.#needs;
    if (id === this.session.game.header.id && !this.isTakenOver) this.restart();
    const save = await takeSave(db, id);
    if (!save) return;
    const session = new Session(new Referee(save.game.record), save.clock);
    session.abandon();
    const record = session.referee.recordToStore;
    if (session.game.over) await this.saving.file(save, record, save.track, Date.now());
    else await discardSave(db, save);
    db.noteChange();
  }

  /** Puts a game under way on the shelf, so that replacing it does not abandon it. */
  shelveRunningGame(): void {
    const { started, over, position } = this.session.game;
    if (!started || over || this.isTakenOver || this.autosave.name !== undefined) return;
    this.autosave.shelve(sizeName(position)).catch(this.#needs.db.reportFault);
    this.#needs.notify(say('game.shelved'));
  }

  #startSearch(start: Cell): void {
    const { engine, settings } = this.#needs;
    const { grade } = settings.value;
    const search = new BoardSearch(engine, this.session, start, () => {
      this.search.value = undefined;
    });
    this.search.value = search;
    void search.run(grade === 'any' ? undefined : grade, this.session.seed);
  }

  /** A change of the win rule reaches a game in which nothing has been opened yet. */
  #adoptWinRule(winRule: WinRule): void {
    const { started, header } = this.session.game;
    if (started || header.day || header.challenge || header.winRule === winRule || this.isTakenOver)
      return;
    const record = this.session.referee.recordToStore;
    this.#changeRules({ ...record, header: { ...header, id: randomId(), winRule } });
  }

  /** Replaces a game that has not started. If that is on the shelf, the new one takes its place. */
  #changeRules(record: GameRecord): void {
    const { name } = this.autosave;
    this.autosave.unshelve();
    this.#replaceWith({ record });
    if (name !== undefined) this.autosave.shelve(name).catch(this.#needs.db.reportFault);
  }

  async #mentionOwner(playerId: string): Promise<void> {
    const { autosave } = this;
    // After a merge, the game is on its way to the same player.
    await autosave.settled();
    if (autosave.playerId !== playerId) this.#needs.notify(say('game.keepsOwner'));
  }

  #replaceWith(recording: Recording, arrival?: Arrival): void {
    const { session, autosave } = this;
    this.search.value?.end();
    if (this.outlastsNewGame) this.shelveRunningGame();
    if (autosave.name === undefined) session.abandon();
    else session.pause();
    autosave.close();
    this.#current.value = this.#open(recording, arrival);
  }

  #open({ record, ...beside }: Recording, { claim, running }: Arrival = {}): Current {
    const referee = new Referee(record);
    const session = new Session(referee, beside);
    this.#early = undefined;
    if (record.header.guesses) this.#fetchGuessRule(referee);
    const autosave = new Autosave(this.saving, session, claim);
    if (running && session.running) session.keepRunning();
    else session.pause();
    return { session, autosave };
  }

  #fetchGuessRule(referee: Referee): void {
    const early: (() => void)[] = (this.#early = []);
    void this.#needs.whenLoaded(import('./guess-rule.ts'), ({ keepGuessRule }) => {
      if (this.#early !== early) return;
      this.#early = undefined;
      keepGuessRule(referee, this.session.seed);
      for (const play of early) play();
    });
  }

  #dealtRecord(size: BoardSize, wanted: Deal, bbbvRange?: BbbvRange | null): GameRecord {
    const deal = possibleDeal(size, wanted);
    const { guesses } = this.#needs.settings.peek();
    const header = {
      ...this.#header({ size, deal, origin: 'dealt' }),
      ...guessRuleField(guesses),
      ...(bbbvRange && keepsBbbv(deal, guesses) && { bbbvRange }),
    };
    return { header, log: [] };
  }

  #header(fields: Pick<Header, 'size' | 'deal' | 'origin' | 'start'>): Header {
    const winRule = this.#winRule.peek();
    return { id: randomId(), winRule, date: Date.now(), device: 'mouse', ...fields };
  }
}
