// Lays out the expressions of converted programs. Each printer is given the indentation of the line that it starts on.
import type { ProgramResource, Sdk } from "../target.ts";
import { lowerFirst, pascalWords, shorten, typeStem } from "./identifiers.ts";
import { Scope } from "./scope.ts";

const ONE_LINE_LIMIT = 60;

export interface ListStyle {
  readonly open: string;
  readonly close: string;
  /** One level of indentation. */
  readonly step: string;
  readonly trailingComma: boolean;
  /** Space inside the brackets of a list that fits on one line. */
  readonly padding?: string;
}

/** Prints items on one line if they are short, and one to a line otherwise. */
export function printList<T>(
  items: readonly T[],
  style: ListStyle,
  indent: string,
  print: (item: T, indent: string) => string,
): string {
  if (items.length === 0) return style.open + style.close;
  const inner = indent + style.step;
  const printed = items.map((item) => print(item, inner));
  const line = printed.join(", ");
  const padding = style.padding ?? "";
  if (line.length <= ONE_LINE_LIMIT && !line.includes("\n")) return style.open + padding + line + padding + style.close;
  return `${style.open}\n${inner}${printed.join(`,\n${inner}`)}${style.trailingComma ? "," : ""}\n${indent}${style.close}`;
}

/** Makes something once for each SDK that a program uses. */
export function perSdk<T>(create: (sdk: Sdk) => T): (sdk: Sdk) => T {
  const made = new Map<Sdk, T>();
  return (sdk) => {
    if (!made.has(sdk)) made.set(sdk, create(sdk));
    return made.get(sdk) as T;
  };
}

export interface ProgramVariable {
  readonly name: string;
  /** A later resource depends on this one. */
  readonly isUsed: boolean;
  readonly dependsOn: readonly string[];
}

/** A variable name for each resource. It ends in the resource's kind, so it is never a keyword. */
export function programVariables(resources: readonly ProgramResource[]): ProgramVariable[] {
  const scope = new Scope();
  const used = new Set(resources.flatMap(({ dependsOn }) => dependsOn));
  const names = resources.map(({ name, resource }) => {
    const kind = typeStem(resource.path);
    return scope.claim(shorten(lowerFirst(pascalWords(name)).replace(/^\d/, "n$&") + kind, 80));
  });
  return resources.map(({ dependsOn }, index) => ({
    name: names[index] ?? "",
    isUsed: used.has(index),
    dependsOn: dependsOn.map((earlier) => names[earlier] ?? ""),
  }));
}
