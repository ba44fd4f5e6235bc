import fc from "fast-check";

/** Seeded choices, for values that depend on earlier ones. */
export class Dice {
  private readonly numbers: Iterator<number>;

  constructor(seed: number) {
    this.numbers = fc.sample(fc.infiniteStream(fc.noBias(fc.nat())), { seed, numRuns: 1 })[0] as Iterator<number>;
  }

  below(limit: number): number {
    return (this.numbers.next().value as number) % limit;
  }

  oneIn(count: number): boolean {
    return this.below(count) === 0;
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)] as T;
  }

  some<T>(choices: readonly T[], oneIn = 2): T[] {
    return choices.filter(() => this.oneIn(oneIn));
  }
}

const STRAYS: readonly unknown[] = [
  null,
  "",
  "a",
  "A b",
  "*",
  "/",
  "x".repeat(300),
  0,
  -1,
  1.5,
  70000,
  2 ** 31,
  true,
  [],
  {},
];

/** A copy with one part dropped, repeated, moved, added or replaced. */
export function mutated(value: unknown, dice: Dice): unknown {
  if (typeof value !== "object" || value === null || dice.oneIn(12)) return dice.pick(STRAYS);
  const entries = Object.entries(value);
  const index = dice.below(entries.length || 1);
  const [key = "stray", item = dice.pick(STRAYS)] = entries[index] ?? [];
  const change = dice.below(12);
  if (change === 0) entries.splice(index, 1);
  else if (change === 1) entries.push([dice.pick(["stray", "a", "name"]), item]);
  else if (change === 2) entries.reverse();
  else entries[index] = [key, mutated(item, dice)];
  return Array.isArray(value) ? entries.map(([, one]) => one) : Object.fromEntries(entries);
}
