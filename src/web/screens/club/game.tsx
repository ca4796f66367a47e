import type { JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import type { ClubGame } from '../../../club/answers.ts';
import { categoryKey } from '../../../scoring/summary.ts';
import { useData } from '../../data/data.ts';
import { isOwnedElsewhere } from '../../platform/dom.ts';
import { actionOf } from '../../platform/key-bindings.ts';
import { say } from '../../platform/language.ts';
import { useUi } from '../../ui/context.ts';
import { categoryName } from '../../widgets/categories.ts';
import { categoryOfGame } from './category.ts';
import { BackToClub, ClubStage, useClubArea } from './club-stage.tsx';
import { Absent } from './frame.tsx';
import { Result } from './result.tsx';
import { clubRoute, gameRoute, HOME } from './routes.ts';
import { useAct, useAnswer, useMembership } from './use-club.ts';

/** A game of one's own, or an attempt at the club's daily. */
export function GamePage({ id }: { id: string }): JSX.Element {
  const { data, fault } = useAnswer((call) => call('game', { game: id }), []);
  return data ? <Game game={data} /> : <Absent reason={fault} />;
}

function Game({ game }: { game: ClubGame }): JSX.Element {
  const { navigate } = useUi();
  const { settings } = useData();
  const membership = useMembership();
  const act = useAct();
  const area = useClubArea(game);
  const { remote } = area;
  useEffect(() => {
    if (remote.over) membership.fileGames();
  }, [remote.over]);

  async function playAgain(): Promise<void> {
    const { board, deal, winRule, guesses } = game;
    const { questionMarks } = settings.value;
    const { id } = await membership.call('newGame', {
      board,
      deal,
      winRule,
      guesses,
      questionMarks,
    });
    const left = remote.over || membership.call('abandon', { game: game.id });
    navigate(gameRoute(id), { replace: true });
    await left;
    membership.fileGames();
  }
  const onNewGame = (game.day ?? game.room) ? undefined : () => act(playAgain);
  useRestartKey(onNewGame);

  const back = <BackToClub to={game.day ? clubRoute('daily') : HOME} />;
  return (
    <ClubStage area={area} onNewGame={onNewGame} buttons={back}>
      {remote.over ? (
        <Result area={area} onNewGame={onNewGame} />
      ) : (
        <div class="companion">
          <section class="card stack" aria-label={say('companion.name')}>
            <div>
              <h2>{say('club.game')}</h2>
              <small>{categoryName(categoryKey(categoryOfGame(game)))}</small>
            </div>
            <p>{say(game.day ? 'companion.dailyBoard.remark' : 'club.game.remark')}</p>
          </section>
        </div>
      )}
    </ClubStage>
  );
}

function useRestartKey(restart?: () => void): void {
  const { settings } = useData();
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (actionOf(event, settings.value.keys) !== 'restart' || isOwnedElsewhere(event)) return;
      event.preventDefault();
      if (!event.repeat) restart?.();
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });
}
