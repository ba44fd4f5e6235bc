// How `cdk8s import` spells names. Programs use them, so these rules are kept with all their oddities.
import camelCase from "camelcase";
import { memoized } from "../../../common/collections.ts";
import { constantStem, memberWords, pascalWords, upperFirst, words } from "../../../languages/shared/identifiers.ts";
import type { Module, ObjectType, TypeName } from "../../../model/ir/model.ts";

/** Most names are plain words already, and the library is slow to find that out. */
const pascal = (text: string): string =>
  /^(?:[A-Z][a-z]+)+$/.test(text) ? text : camelCase(text, { pascalCase: true, locale: false });

/** `HTTPRoute` gives `HttpRoute`, and `ServiceCIDRV1Beta1` gives `ServiceCidrv1Beta1`. */
export function typeName(text: string): string {
  const folded = text
    .split("-")
    .map(upperFirst)
    .join("")
    // A capital before a small letter starts the next word.
    .replace(/(?<=[A-Z])[A-Z]+(?![a-z])/g, (capitals) => capitals.toLowerCase());
  return /^[A-Z]\w*$/.test(folded) ? folded : pascalWords(folded).replace(/^\d/, "N$&");
}

const pascalOfField = memoized(pascal);

/** The name of a type that is spelt inline. It is folded again for each list or map around it. */
export function inlineName(parent: string, member: string, layers: number): string {
  let name = typeName(parent + pascalOfField(member));
  for (let layer = 0; layer < layers; layer++) name = typeName(pascal(name));
  return name;
}

/** What the names of a type's inline types start with. */
export const inlinePrefix = (name: string): string => name.split(".").map(pascal).join("");

export const versionSuffix = (version: string): string => pascal(version);

/** A kind or a type of Kubernetes has its version after its name, unless that is v1. */
export const builtInStem = ({ path }: TypeName, { version }: Module): string =>
  path.join("") + (/^v\d/.test(version) && version !== "v1" ? versionSuffix(version) : "");

/** The full name of the definition that a type was read from. */
export const definitionOf = ({ origin, path }: ObjectType): string =>
  origin?.pointer.split("/").at(-1) ?? path.join("");

/** jsii forbids the first three in any case, and every JavaScript object has the others. */
const TAKEN_MEMBERS = /^(?:build|equals|hashcode)$/i;
const INHERITED = new Set(
  words("constructor hasOwnProperty isPrototypeOf propertyIsEnumerable toLocaleString toString valueOf"),
);

/** `podCIDR` gives `podCidr`, and `$ref` gives `ref`. */
export const memberName = memoized((wireName: string): string => {
  const camel = (text: string): string => camelCase(text, { locale: false });
  const usual = camel(wireName.replace(/^\$/, "").replace("/", "_"));
  const name = /^[a-z][A-Za-z\d]*$/.test(usual) ? usual : camel(memberWords(wireName)) || "empty";
  return TAKEN_MEMBERS.test(name) || INHERITED.has(name) ? `${name}_` : name;
});

const SYMBOLS: ReadonlyMap<string, string> = new Map(
  words(`=== DEEP_EQUALS != NOT_EQUALS_TO == EQUALS_TO =~ EQUAL_TILDE !~ NEGATION_TILDE () ROUND_BRACKETS {} CURLY_BRACES
    <> ANGLE_BRACKETS >= GREATER_THAN_EQUAL_TO <= LESSER_THAN_EQUAL_TO ! EXCLAMATION @ AT_SIGN \` BACKTICK & AMPERSAND
    ' APOSTROPHE * ASTERISK - HYPHEN _ UNDERSCORE $ DOLLAR_SIGN # POUND_SIGN ~ TILDE % PERCENT ^ CARAT | PIPE
    ? QUESTION_MARK , COMMA . PERIOD < LESS_THAN > GREATER_THAN ( OPEN_BRACKET ) CLOSE_BRACKET { OPEN_BRACE
    } CLOSE_BRACE ; SEMI_COLON " QUOTATION_MARK / FORWARD_SLASH \\ BACKWARD_SLASH = EQUALS`).flatMap(
    (word, index, all) => (index % 2 === 0 ? [[word, all[index + 1] ?? ""] as const] : []),
  ),
);

/** The longer symbols come first in the table. A decimal point is not spelt out. */
const SYMBOL = new RegExp(
  `(?!(?<=\\d)\\.\\d)(?:${[...SYMBOLS.keys()].map((one) => one.replace(/\W/g, "\\$&")).join("|")})`,
  "g",
);

/** `IfNotPresent` gives `IF_NOT_PRESENT`, and `-1` gives `VALUE_HYPHEN_1`. */
export function constantName(value: string | number): string {
  const spelt = String(value)
    .replace(SYMBOL, (symbol) => `_${SYMBOLS.get(symbol)}_`)
    .replace(/^_/, "VALUE_");
  const parts = (/[A-Za-z\d]/.test(spelt) ? spelt : constantStem(value))
    .replace(/([a-z\d])([A-Z])/g, "$1 $2")
    .replace(/([A-Z])([A-Z][a-z])/g, "$1 $2")
    .match(/[A-Za-z\d]+/g);
  return (parts ?? []).join("_").toUpperCase().replace(/^\d/, "VALUE_$&");
}

/**
 * Who has each name in the output of `cdk8s import`. It writes types from a queue, level by level, and a type takes the
 * place of a namesake that still waits there.
 */
export function lastClaimants<T>(
  roots: readonly T[],
  nameOf: (one: T) => string,
  below: (one: T) => readonly T[],
): Map<string, T> {
  const queue = new Map(roots.map((root) => [nameOf(root), root]));
  const written = new Set<string>();
  // A Map visits what is added while it is iterated.
  for (const [name, one] of queue) {
    written.add(name);
    for (const child of below(one)) if (!written.has(nameOf(child))) queue.set(nameOf(child), child);
  }
  return queue;
}
