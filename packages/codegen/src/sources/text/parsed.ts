/** What reading a JSON or YAML text gives. */
export interface Parsed {
  readonly values: readonly unknown[];
  /** The offsets of the keys that an object has already. */
  readonly repeatedKeys: readonly number[];
  /** How many values the documents may hold once their aliases are expanded. */
  readonly maxValues: number;
}

/** Returns the offset of a value's key. A path that leads nowhere stops at its last value. */
export type OffsetFinder = (document: number, keys: readonly string[]) => number;

export interface Position {
  readonly line: number;
  readonly column: number;
}

export function positionsIn(text: string): (offset: number) => Position {
  const lineStarts = [0];
  for (let end = text.indexOf("\n"); end >= 0; end = text.indexOf("\n", end + 1)) lineStarts.push(end + 1);
  return (offset) => {
    let [low, high] = [0, lineStarts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      [low, high] = (lineStarts[middle] ?? 0) <= offset ? [middle, high] : [low, middle];
    }
    return { line: low + 1, column: offset - (lineStarts[low] ?? 0) + 1 };
  };
}
