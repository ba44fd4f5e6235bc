import { lookUp } from "../../ir/collections.ts";
import { lockedName } from "../../ir/lock.ts";
import type { EnumType } from "../../ir/model.ts";
import { constantStem, shorten } from "./identifiers.ts";
import { Scope } from "./scope.ts";

/** How a language's constants differ from the usual ones, which are in Pascal case. */
export interface ConstantRules {
  /** The key under which a lock file has this language's names. */
  readonly language: string;
  readonly reserved: readonly string[];
  readonly respell?: (name: string) => string;
}

const USUAL: ConstantRules = { language: "name", reserved: [] };

/** A value's name, if nothing else has taken that. */
export function plainConstant(value: string | number, { respell }: ConstantRules): string {
  const name = shorten(constantStem(value), 80);
  return respell?.(name) ?? name;
}

/** The name of each of an enum's values. */
export function constantNames(type: EnumType, rules: ConstantRules = USUAL): Map<string | number, string> {
  const scope = new Scope(rules.reserved);
  const identifier = (value: string | number): string => plainConstant(value, rules);
  const names = type.lockedMembers
    ? scope.claimLocked(type.values, identifier, {
        locked: type.lockedMembers,
        nameIn: (locked) => lockedName(locked, rules.language),
      })
    : scope.claimAll(type.values, identifier);
  return new Map(type.values.map((value) => [value, lookUp(names, value)]));
}
