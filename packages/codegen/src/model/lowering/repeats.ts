import type { Property } from "../ir/model.ts";

/**
 * Lowers each part of a schema once, however often it is spelt out. A few cloud resources spell a recursive shape out
 * to a fixed depth, which gives a hundred thousand blocks with a few hundred shapes among them.
 */
export class Repeats<Part> {
  private readonly latest = new Map<string, { part: Part; property: Property }[]>();
  private readonly isSame: (a: Part, b: Part) => boolean;
  private readonly remembered: number;

  /** `remembered` is how many parts of one name are kept to compare with. */
  constructor(isSame: (a: Part, b: Part) => boolean, remembered: number) {
    this.isSame = isSame;
    this.remembered = remembered;
  }

  /** The property of an earlier part that has this name and says the same, or else a new one. */
  lowered(name: string, part: Part, lower: () => Property): Property {
    const twin = this.latest.get(name)?.find((earlier) => this.isSame(earlier.part, part));
    if (twin) return twin.property;
    const property = lower();
    this.latest.set(name, [{ part, property }, ...(this.latest.get(name) ?? [])].slice(0, this.remembered));
    return property;
  }

  clear(): void {
    this.latest.clear();
  }
}
