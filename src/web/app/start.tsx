// The one place where services are made. Everything else is handed them.

import { effect } from '@preact/signals';
import { render } from 'preact';
import { stopEchoes } from '../board/input/echoes.ts';
import { createData, DataContext } from '../data/data.ts';
import { isClubPage } from '../platform/club-page.ts';
import { acceptDrops, acceptPastes } from '../platform/files/pick.ts';
import { direction, languageCode, loadLanguage, say } from '../platform/language.ts';
import { parseRoute } from '../platform/route.ts';
import { createRouter } from '../platform/router.ts';
import { pauseWhenAway } from '../session/auto-pause.ts';
import { GameController } from '../session/controller.ts';
import { keepPlace } from '../session/keep-place.ts';
import { PlayArea, PlayContext } from '../session/play-area.ts';
import { rehearse } from '../session/rehearse.ts';
import { restoreGame } from '../session/restore.ts';
import { trackPointer } from '../session/track-pointer.ts';
import { CommandsContext } from '../ui/commands.ts';
import { UiContext } from '../ui/context.ts';
import { createUi } from '../ui/ui.ts';
import { App } from './app.tsx';
import { createCommands, openFiles } from './commands.tsx';
import { reportFaults } from './crash.tsx';
import { startExtras } from './extras.ts';
import { guardGames } from './guard-games.ts';
import { keepOffline } from './offline.ts';
import { bindShortcuts } from './shortcuts.ts';
import { warmUpSolver } from './warm-up.ts';

export async function start(): Promise<void> {
  const ui = createUi(createRouter());
  const data = createData(ui);
  await data.loadSettings();
  const asked = [
    new URLSearchParams(location.search).get('lang') ?? '',
    data.settings.value.language,
  ];
  await Promise.all([loadLanguage(asked, navigator.languages), data.loadLook()]);

  const controller = new GameController({ ...data, notify: ui.notify, whenLoaded: ui.whenLoaded });
  const isForPlay = parseRoute(location.hash)?.screen === 'play';
  await restoreGame(controller, data.db, { isForPlay });
  const play = new PlayArea(controller, ui, data);
  const commands = createCommands(play);
  await ui.followLinks((fragment) =>
    ui.whenLoaded(import('./links.ts'), ({ followLink }) => followLink(play, fragment)),
  );

  stopEchoes();
  keepPlace(play);
  pauseWhenAway(play);
  trackPointer(play);
  startExtras(play);
  bindShortcuts(commands, play);
  acceptDrops((files, folders) => openFiles(play, files, folders));
  acceptPastes((files) => openFiles(play, files));

  const page = document.documentElement;
  Object.assign(page, { lang: languageCode(), dir: direction() });
  document.title = say('app.title');
  effect(() => {
    page.dataset.look = data.palette.value;
    void data.loadLook();
  });
  document.body.replaceChildren();
  render(
    <UiContext value={ui}>
      <DataContext value={data}>
        <PlayContext value={play}>
          <CommandsContext value={commands}>
            <App />
          </CommandsContext>
        </PlayContext>
      </DataContext>
    </UiContext>,
    document.body,
  );
  reportFaults(ui, data.db);
  rehearse(controller);
  guardGames(play);
  warmUpSolver(play);
  // A club's page must match its server, so it is never kept for use offline.
  if (isClubPage()) void ui.whenLoaded(import('./club.ts'), ({ startClub }) => startClub(ui, data));
  else void keepOffline(ui);
}
