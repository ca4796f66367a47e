import type { JSX } from 'preact';
import { useData } from '../data/data.ts';
import { shortcutOf } from '../platform/key-bindings.ts';
import { say } from '../platform/language.ts';
import { canRun, labelOf, useCommands, type CommandName } from '../ui/commands.ts';
import { Menus, type Menu } from '../ui/menus.tsx';

type Groups = readonly (readonly CommandName[])[];

const GAME: Groups = [
  ['newGame', 'retry', 'watch', 'copyLink'],
  ['saveGame', 'savedGames', 'saveToFile', 'openFile'],
  ['settings', 'exit'],
];
const HELP: Groups = [['howToPlay', 'keys', 'about']];

export function AppMenus(): JSX.Element {
  const commands = useCommands();
  const { settings } = useData();
  const menuOf = (groups: Groups) => (): Menu =>
    groups.map((names) =>
      names
        .map((name) => commands[name])
        .map((command) => ({
          label: say(labelOf(command)),
          shortcut: command.key && shortcutOf(command.key, settings.value.keys),
          disabled: !canRun(command),
          run: command.run,
        })),
    );
  return (
    <Menus
      menus={[
        { name: say('menu.game'), icon: 'menu', build: menuOf(GAME) },
        { name: say('menu.help'), icon: 'help', build: menuOf(HELP) },
      ]}
    />
  );
}
