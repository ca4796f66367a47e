import { memoize, strategies } from '@formatjs/fast-memoize';
import { TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { IntlMessageFormat, type Formatters } from 'intl-messageformat';
import type { Message, Value } from './message.ts';
import { isPlainText } from './plain-text.ts';

/** By id, in ICU MessageFormat: as written, or parsed beforehand. */
export type Catalogue = Readonly<Record<string, string | MessageFormatElement[]>>;

/** What to put in the place of `<name>…</name>`. */
export type Markup<Node> = (name: string, children: (string | Node)[]) => string | Node;

/** Turns messages into the sentences of one language. */
export class Translator {
  readonly locale: string;
  readonly #catalogues: Catalogue[];
  readonly #formats = new Map<string, { format: IntlMessageFormat; tags: string[] }>();
  readonly #formatters: Formatters = {
    getNumberFormat: shared(Intl.NumberFormat) as Formatters['getNumberFormat'],
    getDateTimeFormat: shared(Intl.DateTimeFormat),
    getPluralRules: shared(Intl.PluralRules),
  };
  readonly #listFormat = shared(Intl.ListFormat);

  constructor(locale: string, ...catalogues: Catalogue[]) {
    this.locale = locale;
    this.#catalogues = catalogues;
  }

  add(catalogue: Catalogue): void {
    this.#catalogues.push(catalogue);
  }

  /** As plain text: a tag leaves only what it holds. */
  say(message: Message): string {
    return this.markUp<never>(message, (_, children) => children.join('')).join('');
  }

  /** For what a message cannot ask for, such as a time zone. */
  date(time: number, options: Intl.DateTimeFormatOptions): string {
    return this.#formatters.getDateTimeFormat(this.locale, options).format(time);
  }

  /** Values are never read as tags, so a person's text stays text. */
  markUp<Node>({ id, values = {} }: Message, markup: Markup<Node>): (string | Node)[] {
    const source = this.#catalogues.find((catalogue) => id in catalogue)?.[id];
    if (source === undefined) throw new Error(`The message ${id} is not loaded.`);
    if (typeof source === 'string' && isPlainText(source)) return [source];
    const { format, tags } = this.#formatOf(id, source);
    const filled: Record<string, unknown> = {};
    for (const [name, value] of Object.entries(values)) filled[name] = this.#fill(value, markup);
    for (const tag of tags) filled[tag] = (children: unknown[]) => markup(tag, flattened(children));
    return flattened(format.formatToParts(filled).map(({ value }) => value));
  }

  #fill<Node>(value: Value, markup: Markup<Node>): unknown {
    if (typeof value !== 'object') return value;
    if ('id' in value) return this.markUp(value, markup);
    // Joining the items' numbers leaves each item free to hold markup.
    return this.#listFormat(this.locale, { type: value.type })
      .formatToParts(Array.from(value.items.keys(), String))
      .flatMap((part) =>
        part.type === 'literal' ? part.value : this.#fill(value.items[Number(part.value)]!, markup),
      );
  }

  #formatOf(id: string, source: Catalogue[string]): { format: IntlMessageFormat; tags: string[] } {
    let known = this.#formats.get(id);
    if (!known) {
      const options = { formatters: this.#formatters };
      const format = new IntlMessageFormat(source, this.locale, undefined, options);
      this.#formats.set(id, (known = { format, tags: tagsIn(format.getAst()) }));
    }
    return known;
  }
}

/** Making one of Intl's formatters takes a hundred times as long as using it. */
function shared<Options extends unknown[], Formatter>(
  Maker: new (...options: Options) => Formatter,
): (...options: Options) => Formatter {
  return memoize((...options: Options) => new Maker(...options), { strategy: strategies.variadic });
}

/** A message within a message comes back as an array of its own. */
function flattened<Node>(parts: unknown[]): (string | Node)[] {
  return parts.flat() as (string | Node)[];
}

function tagsIn(elements: readonly MessageFormatElement[]): string[] {
  return elements.flatMap((element) => {
    if (element.type === TYPE.tag) return [element.value, ...tagsIn(element.children)];
    return 'options' in element
      ? Object.values(element.options).flatMap(({ value }) => tagsIn(value))
      : [];
  });
}
