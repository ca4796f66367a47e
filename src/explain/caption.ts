import type { Cell } from '../core/grid.ts';
import { message, type Message, type MessageId, type Values } from '../messages/message.ts';
import type { Translator } from '../messages/translator.ts';

/** What a caption can say of a cell. Each is also the name of a tag in its message. */
export type Role =
  /** Where to look. Nothing is claimed of it. */
  | 'area'
  /** Groups of covered cells, which may overlap. */
  | 'a'
  | 'b'
  /** The open numbers that tell of the groups `a` and `b`. */
  | 'number'
  | 'other'
  /** Open numbers that are taken together. */
  | 'numbers'
  /** A number that could not be right. */
  | 'broken'
  /** Proved. */
  | 'mines'
  | 'safe'
  /** True only under a supposition, which will turn out to be false. */
  | 'supposedMines'
  | 'supposedSafe'
  /** The guess to make, and another with a lower risk. */
  | 'best'
  | 'safer'
  /** Flags on safe cells, or whatever else is at fault. */
  | 'wrong'
  /** The cell that a move is made on. */
  | 'move';

export type Marks = Readonly<Partial<Record<Role, readonly Cell[]>>>;

/** A short sentence about the board. It has no coordinates: its tags point to the marked cells. */
export interface Caption {
  readonly message: Message;
  readonly marks: Marks;
  /** Marks that the caption before it has made known, and that need no naming again. */
  readonly known?: readonly Role[];
}

/** Gives a cell's name as the player sees the board, such as "row 4, column 7". */
export type NameCell = (cell: Cell) => Message;

/** A longer list of cells is no help to a listener. */
const MOST_NAMED = 4;

export function caption(id: MessageId, values?: Values, marks: Marks = {}): Caption {
  return { message: message(id, values), marks };
}

/** A caption for someone who cannot see the marks: each tag is followed by its cells' names. */
export function spoken(
  said: Caption,
  nameCell: NameCell,
  translator: Pick<Translator, 'say' | 'markUp'>,
): string {
  const withPlace = (tag: string, children: string[]): string => {
    const place = placeOf(said, tag as Role, nameCell);
    return children.join('') + (place ? translator.say(place) : '');
  };
  return translator.markUp<never>(said.message, withPlace).join('');
}

/** What follows a tag when it is spoken. Nothing if the listener knows its cells already. */
export function placeOf(
  { marks, known }: Caption,
  role: Role,
  nameCell: NameCell,
): Message | undefined {
  const cells = marks[role];
  if (!cells?.length || known?.includes(role)) return undefined;
  return message('caption.place', { cells: namesOf(cells, nameCell) });
}

function namesOf(cells: readonly Cell[], nameCell: NameCell): Message {
  const named = cells.length > MOST_NAMED ? cells.slice(0, MOST_NAMED - 1) : cells;
  const names = named
    .map((cell) => nameCell(cell))
    .reduce((first, next) => message('caption.cells', { first, next }));
  const count = cells.length - named.length;
  return count > 0 ? message('caption.moreCells', { names, count }) : names;
}
