/** Many short lists of numbers, end to end in one array. A large board has millions of them. */
export interface Lists {
  /** List `n` runs from `starts[n]` to just before `starts[n + 1]`. */
  readonly starts: Int32Array;
  readonly items: Int32Array;
}

/** Calls `add` for each item of each list, in any order, and the same way every time. */
type Filler = (add: (list: number, item: number) => void) => void;

export function buildLists(count: number, fill: Filler): Lists {
  const starts = new Int32Array(count + 1);
  fill((list) => starts[list + 1]!++);
  for (let list = 0; list < count; list++) starts[list + 1]! += starts[list]!;
  const items = new Int32Array(starts[count]!);
  const ends = starts.slice();
  fill((list, item) => (items[ends[list]!++] = item));
  return { starts, items };
}

export function listAt({ starts, items }: Lists, list: number): Int32Array {
  return items.subarray(starts[list], starts[list + 1]);
}

/** For each of `count` items, the lists that hold it. */
export function invert({ starts, items }: Lists, count: number): Lists {
  return buildLists(count, (add) => {
    for (let list = 0; list < starts.length - 1; list++) {
      for (let at = starts[list]!; at < starts[list + 1]!; at++) add(items[at]!, list);
    }
  });
}
