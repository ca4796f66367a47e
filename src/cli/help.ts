// The first message worded adds a tenth to the command's start, and many runs print only JSON. So
// commander is given each description's id, and words it only when it prints the help.

import type { HelpConfiguration, Option } from 'commander';
import { WRITABLE_FORMATS } from '../formats/content.ts';
import { inEnglish } from '../messages/english.ts';
import { message, oneOf, type MessageId } from '../messages/message.ts';

export const WRITABLE_EXTENSIONS = oneOf(WRITABLE_FORMATS.map((format) => `.${format}`));

/** By commander's own headings. */
const TITLES: Partial<Record<string, MessageId>> = {
  'Usage:': 'help.title.usage',
  'Arguments:': 'help.title.arguments',
  'Options:': 'help.title.options',
  'Commands:': 'help.title.commands',
};

/** A description for commander. */
export function help(id: MessageId): string {
  return id;
}

function worded(id: string): string {
  return inEnglish(message(id as MessageId, { extensions: WRITABLE_EXTENSIONS }));
}

function optionDescription({ description, argChoices, defaultValue, required }: Option): string {
  const text = worded(description);
  const usual = required && defaultValue !== undefined ? String(defaultValue) : undefined;
  if (!argChoices) return usual ? inEnglish(message('help.default', { text, usual })) : text;
  const values = { text, choices: oneOf(argChoices) };
  return inEnglish(
    usual
      ? message('help.choicesAndDefault', { ...values, usual })
      : message('help.choices', values),
  );
}

export const HELP: HelpConfiguration = {
  commandDescription: (command) => worded(command.description()),
  subcommandDescription: (command) => worded(command.description()),
  argumentDescription: ({ description }) => worded(description),
  optionDescription,
  styleTitle: (title) => (TITLES[title] ? worded(TITLES[title]) : title),
};
