import type { Package, ProviderFunction } from "../../model/ir/model.ts";
import { describeType } from "../../model/ir/types.ts";
import { type Change, change } from "./change.ts";

function signature({ parameters, returns }: ProviderFunction): string {
  const spelt = parameters.map(
    ({ type, isVariadic, isNullable }) => describeType(type) + (isNullable ? " or null" : "") + (isVariadic ? "…" : ""),
  );
  return `(${spelt.join(", ")}) → ${describeType(returns)}`;
}

function signaturesOf(pkg: Package): Map<string, string> {
  return new Map(
    [...pkg.modules.values()].flatMap(({ group, functions = [] }) =>
      functions.map((one) => [`provider::${group}::${one.name}`, signature(one)] as const),
    ),
  );
}

/** Compares the functions that Terraform providers define. */
export function diffFunctions(before: Package, after: Package): Change[] {
  const [old, now] = [signaturesOf(before), signaturesOf(after)];
  return [...new Set([...old.keys(), ...now.keys()])].flatMap((name) => {
    const [was, is] = [old.get(name), now.get(name)];
    if (was === undefined || is === undefined) return [change(was ? "removed-kind" : "added-kind", name)];
    return was === is ? [] : [change("changed-type", name, `from ${was} to ${is}`)];
  });
}
