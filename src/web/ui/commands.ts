import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { MessageId } from '../../messages/message.ts';
import type { KeyAction } from '../platform/key-bindings.ts';

/** Something that a player can ask for, by a menu, a button or a key. */
export interface Command {
  /** A function if it depends on what the command would do now. */
  readonly label: MessageId | (() => MessageId);
  /** The binding that runs it. */
  readonly key?: KeyAction;
  /** Whether it can run now. Without this, it always can. */
  readonly when?: () => boolean;
  readonly run: (event: Event) => void;
}

export type CommandName =
  | 'newGame'
  | 'chooseLevel'
  | 'noGuessGame'
  | 'pause'
  | 'retry'
  | 'hint'
  | 'odds'
  | 'undo'
  | 'watch'
  | 'review'
  | 'copyLink'
  | 'saveGame'
  | 'savedGames'
  | 'saveToFile'
  | 'openFile'
  | 'import'
  | 'players'
  | 'backup'
  | 'settings'
  | 'howToPlay'
  | 'keys'
  | 'about'
  | 'exit';

/** The app fills this in, so that a screen can offer what another one does. */
export type Commands = Readonly<Record<CommandName, Command>>;

export const CommandsContext = createContext<Commands | undefined>(undefined);

export function useCommands(): Commands {
  return useContext(CommandsContext)!;
}

export function labelOf({ label }: Command): MessageId {
  return typeof label === 'string' ? label : label();
}

export function canRun({ when }: Command): boolean {
  return when?.() ?? true;
}
