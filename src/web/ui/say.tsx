import type { ComponentChildren, JSX } from 'preact';
import { message, type MessageId, type Values } from '../../messages/message.ts';
import { translator } from '../platform/language.ts';

type Tags = Partial<Record<string, (children: ComponentChildren) => JSX.Element>>;

const USUAL_TAGS: Tags = {
  b: (children) => <b>{children}</b>,
  /** A person's text, which may run the other way from the sentence around it. */
  bdi: (children) => <bdi>{children}</bdi>,
};

/** A message with its tags drawn. `tags` adds to the usual ones. */
export function Say({
  id,
  values,
  tags,
}: {
  id: MessageId;
  values?: Values;
  tags?: Tags;
}): JSX.Element {
  const parts = translator().markUp<JSX.Element>(
    message(id, values),
    (name, children) => (tags?.[name] ?? USUAL_TAGS[name])?.(children) ?? <>{children}</>,
  );
  return <>{parts}</>;
}
