import { LEVELS } from '../../src/core/board-size.ts';
import { makeLink } from '../../src/formats/link.ts';
import { layoutOf } from '../../test/boards.ts';
import { backupOf } from '../../test/history.ts';
import { expect } from './app.ts';
import { challengeLink, WINNING_CELLS } from './challenge.ts';
import { clubTour } from './club-tour.ts';
import { EXPERT_LINK, winningMoves } from './expert.ts';
import { wordsIn } from './words.ts';

const EMPTY_PLACES = {
  Daily: '#/daily',
  Learn: '#/learn',
  Lesson: '#/learn/lesson/rules',
  'Lesson on a theme': '#/learn/lesson/1-2-1',
  Puzzles: '#/learn/puzzles',
  Rush: '#/learn/rush',
  Themes: '#/learn/themes',
  'Mistakes, empty': '#/learn/mistakes',
  'Analyse, empty': '#/analysis',
  'Progress, empty': '#/progress',
  Settings: '#/settings',
};

const FULL_PLACES = {
  Statistics: '#/progress',
  Scores: '#/progress/scores',
  History: '#/progress/history',
  'Review of a win': '#/review/game-1',
  Mistakes: '#/learn/mistakes',
  Analyse: '#position=6x4x4:001HHH002HHH002HHH001HHH',
};

const PUZZLE = layoutOf('.....', '.....', '.*.*.', '.....', '*.*..');

/** Names in another script, so that any Latin word on a translated screen is the app's own. */
const PLAYERS = { a: 'Аня', b: 'Ли' };
const GAMES = Array.from({ length: 9 }, (_, number) => ({
  playerId: number % 4 === 3 ? 'a' : 'guest',
  size: LEVELS.Beginner,
  won: number % 3 !== 0,
  timeMs: 20_000 + ((number * 7919) % 15_000),
}));

/** Goes to every screen in turn, empty and then full, and yields the name of each. */
export async function* tour(app, language = 'en') {
  const guide = new Guide(app, language);
  await guide.visit('');
  yield 'First launch';
  yield* guide.dialogs();
  yield* guide.places(EMPTY_PLACES);
  yield* guide.game();
  yield* guide.history();
  yield* guide.places(FULL_PLACES);
  yield* guide.coach();
  yield* guide.win();
  yield* guide.challenge();
  yield* clubTour(guide);
}

class Guide {
  constructor(app, language) {
    this.app = app;
    this.page = app.page;
    this.language = language;
    this.say = wordsIn(language);
    this.board = app.boardNamed(this.say('board.name'));
  }

  async *dialogs() {
    await this.page.locator('button.level').click();
    yield* this.dialog('Picker');
    await this.press('menu.game');
    yield 'Menu';
    await this.page.keyboard.press('Escape');
    await this.choose('menu.game', 'command.savedGames');
    yield* this.dialog('Saved games, empty');
    await this.choose('menu.help', 'command.keys');
    yield* this.dialog('Keys');
    await this.choose('menu.help', 'command.about');
    yield* this.dialog('About');
    await this.visit('#/settings');
    await this.page.locator('[aria-describedby=language]').click();
    yield* this.dialog('Languages');
  }

  async *places(addresses) {
    for (const [name, address] of Object.entries(addresses)) {
      await this.visit(address);
      await this.settled();
      yield name;
    }
  }

  async *game() {
    await this.visit('#new=16x16x40');
    await this.play([7, 7]);
    await this.choose('menu.game', 'command.watch');
    yield* this.dialog('Consent');
    await this.choose('menu.game', 'command.saveGame');
    await this.settled();
    yield 'Save game';
    await this.page.keyboard.press('Enter');
    await this.button('command.resume').waitFor();
    yield 'Paused';
    await this.dismissNotice();
    await this.choose('menu.game', 'command.savedGames');
    yield* this.dialog('Saved games');

    await this.visit(EXPERT_LINK);
    await this.play(winningMoves()[0].point);
    await this.press('command.odds');
    await this.page.locator('.odds-key span').first().waitFor();
    yield 'Odds';
    await this.press('command.odds');
    await this.choose('menu.game', 'command.watch');
    await this.button('watch.stop').waitFor();
    yield 'Watching';

    await this.visit(makeLink({ kind: 'board', layout: PUZZLE }));
    await this.dismissNotice();
    await this.play([0, 0]);
    await this.press('command.hint');
    await this.press('stepper.next');
    yield 'Hint';
    await this.play([0, 4]);
    await this.button('result.showProof').waitFor();
    yield 'Loss';
    await this.press('result.metrics');
    // Left where it is, it may rest on a term, whose meaning then covers a button.
    await this.page.mouse.move(0, 0);
    await this.settled();
    yield 'Metrics';
    await this.page.goBack();
    await this.press('result.showProof');
    await this.button('stepper.next').waitFor();
    yield 'Review of a loss';
  }

  async *history() {
    await this.app.drop({ '1.jsonl': await backupOf(PLAYERS, GAMES) });
    await this.app.front.getByRole('alert').first().waitFor();
    yield* this.dialog('Backup');
    await this.app.drop({ 1: '?', 2: '?' });
    yield* this.dialog('Import');
    await this.page.locator('.top-bar .chip').click();
    yield* this.dialog('Players');
  }

  async *coach() {
    await this.visit('#/review/game-1');
    await this.page.getByRole('radio', { name: this.say('coach.tab') }).check();
    await this.settled();
    yield 'Coach';
    await this.press('cheaper.title');
    await this.button('cheaper.back').waitFor();
    yield 'The cheaper way';
  }

  async *win() {
    await this.visit('#new=9x9x10');
    yield 'Play, with a history';
    await this.visit('#new=3x3x0');
    await this.play([0, 0]);
    await this.button('result.changeWinner').click();
    yield 'Win';
  }

  async *challenge() {
    await this.visit(challengeLink({ name: PLAYERS.b, caveats: ['aided', 'forgiving'] }));
    await this.button('challenge.accept').waitFor();
    yield 'Challenge';
    await this.press('challenge.accept');
    await this.page.getByRole('progressbar').first().waitFor();
    yield 'Against a ghost';
    for (const point of WINNING_CELLS) await this.play(point);
    await this.button('challenge.sendBack').waitFor();
    yield 'Result of a challenge';
    await this.press('challenge.sendBack');
    yield* this.dialog('Send a challenge');
  }

  async *dialog(name) {
    await this.page.getByRole('dialog').waitFor();
    await this.settled();
    yield name;
    await this.page.keyboard.press('Escape');
  }

  async visit(fragment) {
    await this.page.goto(`./?lang=${this.language}${fragment}`);
    await this.page.waitForFunction(() => /^(#\/|$)/.test(location.hash));
    await this.page.getByRole('main').waitFor();
  }

  async settled() {
    await this.app.front.waitFor();
    for (const waiting of ['list.loading', 'review.reviewing', 'hint.thinking'])
      await expect(this.app.front).not.toContainText(this.say(waiting));
  }

  async play(point) {
    await this.board.cell(point).focus();
    await this.page.keyboard.press('Space');
  }

  button(id) {
    return this.app.button(this.say(id));
  }

  press(id) {
    return this.button(id).click();
  }

  /** It may have gone by itself. */
  dismissNotice() {
    return this.button('action.dismiss').evaluateAll((buttons) => buttons[0]?.click());
  }

  async choose(menu, item) {
    await this.press(menu);
    await this.page.getByRole('menuitem', { name: this.say(item) }).click();
  }
}
