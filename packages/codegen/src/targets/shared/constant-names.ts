import { lookUp } from "../../ir/collections.ts";
import type { EnumType } from "../../ir/model.ts";
import { constantStem, shorten } from "./identifiers.ts";
import { Scope } from "./scope.ts";

/** How a language writes constants that are not in Pascal case. */
export interface ConstantSpelling {
  readonly language: string;
  readonly respell: (name: string) => string;
}

/** The name of each of an enum's values. */
export function constantNames(
  type: EnumType,
  reserved: readonly string[] = [],
  spelling?: ConstantSpelling,
): Map<string | number, string> {
  const scope = new Scope(reserved);
  const pascalName = (value: string | number): string => shorten(constantStem(value), 80);
  const identifier = (value: string | number): string => spelling?.respell(pascalName(value)) ?? pascalName(value);
  const lockedOf = (value: string | number): string | undefined => {
    const locked = type.lockedValues?.get(value);
    // A lock file lists a respelt name only if it has a suffix.
    return locked && (spelling ? (locked[spelling.language] ?? identifier(value)) : locked["name"]);
  };
  const names = type.locked
    ? scope.claimLocked(type.values, identifier, lockedOf)
    : scope.claimAll(type.values, identifier);
  return new Map(type.values.map((value) => [value, lookUp(names, value)]));
}
