import { lookUp } from "../../common/collections.ts";
import { type ConstantRules, plainConstant } from "../../languages/shared/identifiers.ts";
import { Scope } from "../../languages/shared/scope.ts";
import { lockedName } from "../../model/ir/lock.ts";
import type { EnumType } from "../../model/ir/model.ts";

const USUAL: ConstantRules = { language: "name", reserved: [] };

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
