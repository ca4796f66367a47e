import type { CATALOGUE } from './catalogue.ts';

export type MessageId = keyof typeof CATALOGUE;

/** Something to tell a person, as plain data that a worker can send. It has no language yet. */
export interface Message {
  readonly id: MessageId;
  readonly values?: Values;
}

/** Items that each language joins in its own way, as in "a, b and c". */
interface List {
  readonly items: readonly Value[];
  readonly type: Intl.ListFormatType;
}

/** A text is shown as it is, and so is a name or a token, never words. */
export type Value = string | number | Message | List;
export type Values = Readonly<Record<string, Value>>;

export function message(id: MessageId, values?: Values): Message {
  return values ? { id, values } : { id };
}

/** "a, b and c" */
export function allOf(items: readonly Value[]): List {
  return { items, type: 'conjunction' };
}

/** "a, b or c" */
export function oneOf(items: readonly Value[]): List {
  return { items, type: 'disjunction' };
}

/** Whole sentences, one after another. Not every language puts a space between them. */
export function sentences(...all: [Message, ...Message[]]): Message {
  return all.reduce((first, next) => message('sentences', { first, next }));
}
