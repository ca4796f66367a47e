import { message, type Message, type MessageId } from './message.ts';

/** A message, with its `count`, for each of these that is not zero. */
export function counts(table: Partial<Record<MessageId, number>>): Message[] {
  return Object.entries(table).flatMap(([id, count]) =>
    count > 0 ? message(id as MessageId, { count }) : [],
  );
}
