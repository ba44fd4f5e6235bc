// What the site's search knows of the tables: the name of each field, the table below it, and the names of the types.
import { memoized } from "../common/collections.ts";
import { pascalWords } from "../languages/shared/identifiers.ts";
import type { ClassName } from "../targets/describer.ts";
import type { Field, Place } from "../targets/reference.ts";

/** The search ignores case and punctuation. */
const lettersOf = memoized((name: string) => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, ""));

const wordsOf = memoized(pascalWords);

export class SearchIndex {
  /** Each field's name once, followed by the members whose letters differ from it. */
  private readonly names = new Map<string, { number: number; spellings: string[] }>();
  /** For each table, two numbers for each field: its name, and the table below it or -1. */
  private readonly tables: number[][] = [];
  /** By module, and then by a type's name in any language: the first table of that type, or for an enum a table and its field. */
  private readonly types = new Map<string, Map<string, number | [number, number]>>();

  /** Takes the tables in the order of their numbers. */
  add(
    { owner, declared }: Place,
    classes: readonly (ClassName | undefined)[],
    fields: readonly Field[],
    below: readonly (number | undefined)[],
  ): void {
    const table = this.tables.push(fields.flatMap((field, index) => [this.numberOf(field), below[index] ?? -1])) - 1;
    if (!owner) return;
    const types = this.types.get(owner.module) ?? new Map<string, number | [number, number]>();
    this.types.set(owner.module, types);
    for (const one of classes) {
      const name = one?.name.slice(one.name.lastIndexOf(".") + 1);
      if (name && !types.has(name)) types.set(name, table);
    }
    // Where paths share a type, most languages have an alias that is named after each path.
    const alias = declared.some((one) => one && one.id !== owner.id) && owner.path.map(wordsOf).join("");
    if (alias && !types.has(alias)) types.set(alias, table);
    for (const [index, { enumNames }] of fields.entries())
      for (const name of enumNames) if (!types.has(name)) types.set(name, [table, index]);
  }

  private numberOf({ name, names }: Field): number {
    const entry = this.names.get(name) ?? { number: this.names.size, spellings: [name] };
    this.names.set(name, entry);
    for (const member of names.map((one) => one?.member ?? name))
      if (member !== name && !entry.spellings.some((known) => lettersOf(known) === lettersOf(member)))
        entry.spellings.push(member);
    return entry.number;
  }

  toJSON(): object {
    return {
      names: [...this.names.values()].map(({ spellings }) => spellings),
      tables: this.tables,
      types: [...this.types].map(([module, types]) => [module, [...types.keys()], [...types.values()]]),
    };
  }
}
