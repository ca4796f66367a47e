import { GameState } from '../../../core/game-state.ts';
import type { GameRecord } from '../../../core/record.ts';
import type { Challenge, Entrant } from '../../../formats/challenge.ts';
import { asEntrant, readGamesOn } from '../../data/challenges.ts';
import { readShelf } from '../../data/storage/shelf.ts';
import type { PlayArea } from '../../session/play-area.ts';

/** What the player has done on a challenge's board so far. */
export interface Attempts {
  /** Their quickest win, or else their first game. */
  readonly best?: Entrant;
  readonly hasWon: boolean;
  /** Whether `best` is the very game that the link holds. */
  readonly isOwn: boolean;
  /** The id of a game that is under way. */
  readonly unfinished?: string;
}

export async function readAttemptsAt(
  { controller, data }: PlayArea,
  challenge: Challenge,
): Promise<Attempts> {
  const { text } = challenge;
  const playerId = controller.saving.playerId.peek();
  // A challenge can be played where storage is refused, which the page has said already.
  const shelf = await readShelf(data.db).catch(() => []);
  const played = await readGamesOn(data.db, challenge.layout, playerId).catch(() => []);
  const inHand = { game: controller.session.game, playerId: controller.autosave.playerId };
  const unfinished = [...shelf, inHand].find(
    ({ game, playerId: owner }) =>
      owner === playerId && game.header.challenge === text && game.started && !game.over,
  );
  const wins = played
    .map((record) => new GameState(record))
    .filter(({ outcome }) => outcome === 'won')
    .sort((a, b) => a.timeMs - b.timeMs);
  const source = wins.find((game) => isSourceOf(challenge, game));
  const best: GameRecord | undefined = (source ?? wins[0])?.record ?? played[0];
  return {
    best: best && asEntrant(best, played),
    hasWon: wins.length > 0,
    isOwn: source !== undefined,
    unfinished: unfinished?.game.header.id,
  };
}

/** A friend's reply may tie to the millisecond, but hardly with the same last move as well. */
function isSourceOf({ record, timeMs }: Challenge, game: GameState): boolean {
  const lastCellIn = ({ log }: Pick<GameRecord, 'log'>): unknown =>
    (log.at(-1) as { cell?: number }).cell;
  return game.timeMs === timeMs && lastCellIn(game) === lastCellIn(record);
}

/** Goes on with the game under way, or starts one. Any other game that is running is shelved. */
export async function takeUp(
  play: PlayArea,
  { layout, start, record, text }: Challenge,
  unfinished?: string,
): Promise<void> {
  const { controller } = play;
  const isInHand = unfinished === controller.session.game.header.id && !controller.isTakenOver;
  if (isInHand || (unfinished && (await controller.continueSave(unfinished)))) {
    play.show();
    // The player has pressed Resume once already.
    if (controller.session.game.paused) play.togglePause(performance.now());
    return;
  }
  const header = { ...record.header, guesses: undefined, date: Date.now(), start, challenge: text };
  play.switchTo(() => controller.playCopy({ record: { header, layout, log: [] } }));
  // The invitation told of the shelf, and on a phone a second notice could hide the start.
  play.ui.dismissNotice();
}
