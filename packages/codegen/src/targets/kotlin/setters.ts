import type { Property, TypeRef } from "../../ir/model.ts";
import { elementOf } from "../../ir/types.ts";
import { baseInputOf } from "../jvm/core-types.ts";
import { isEither, spell } from "../jvm/jvm-file.ts";
import { takesLong } from "../jvm/values.ts";
import { mustBeGiven } from "../shared/analysis.ts";
import type { KotlinFile } from "./kotlin-file.ts";
import { escapeName } from "./naming.ts";
import { kotlinComment, kotlinString } from "./text.ts";

export interface Setter {
  readonly doc: string;
  /** The overloads differ only in their generics, so each needs its own name on the JVM: the member's, then its form. */
  readonly jvmName: string;
  readonly modifier: "suspend " | "";
  readonly name: string;
  readonly parameter: string;
  readonly body: string;
}

type Form = readonly [form: string, parameter: string, body: string];

/** The forms that a person usually writes carry the description. */
const USUAL: readonly string[] = ["value", "block", "pairs", "items"];

/** The forms that few programs call. */
const NOT_LEAN: readonly string[] = ["outputs", "output-list", "block-list"];

/** Among the lean forms, only these can have the JVM signature of another, or of `Object.wait`. */
const CLASHING: readonly string[] = ["left", "right", "long"];

/** Each body is a single call in tail position, so the compiler makes no continuation class for it. */
function allForms(file: KotlinFile, property: Property, heldAs: string): Form[] {
  const key = kotlinString(heldAs);
  const type = file.type(property.type, "inputs");
  return [
    ["output", `value: Output<${type}>`, `assign(${key}, value)`],
    ["value", `value: ${type}${mustBeGiven(property) ? "" : "?"}`, `assignValue(${key}, value)`],
    ...formsOf(file, property.type, key),
    ...baseForms(file, property.type, key),
  ];
}

/** Every overload of one builder member. */
export function settersOf(file: KotlinFile, property: Property, name: string): Setter[] {
  const doc = kotlinComment(property, "    ");
  return allForms(file, property, name).map(([form, parameter, body]) => ({
    doc: USUAL.includes(form) ? doc : "",
    jvmName: `${name}-${form}`,
    modifier: ["pairs", "left", "right"].includes(form) ? "" : "suspend ",
    name: escapeName(name),
    parameter,
    body,
  }));
}

/** The overloads in a lean SDK, whose builders hold each value under its Java name. Only the handiest has the description. */
export function leanSettersOf(file: KotlinFile, property: Property, name: string, javaName: string): Setter[] {
  const forms = allForms(file, property, javaName).filter(
    ([form]) => !NOT_LEAN.includes(form) && (form !== "blocks" || property.type.kind !== "map"),
  );
  const [described] = forms.findLast(([form]) => USUAL.includes(form)) ?? [];
  return forms.map(([form, parameter, body]) => ({
    doc: form === described ? kotlinComment(property, "    ") : "",
    jvmName: CLASHING.includes(form) ? `${name}-${form}` : "",
    modifier: parameter.includes("suspend ") ? "suspend " : "",
    name: escapeName(name),
    parameter,
    body,
  }));
}

/** An extension has its own classes for the core types, and takes the base SDK's Kotlin and Java ones too. */
function baseForms(file: KotlinFile, type: TypeRef, key: string): Form[] {
  const base = baseInputOf(file.naming, type);
  if (!base) return [];
  const java = file.javaClassOf(base.module, "inputs", `${file.naming.type(base.id)}Args`);
  const element = elementOf(type);
  // A lean SDK's own class is an alias of the base's Java one, unless the extension has a copy of the type.
  const isTakenAlready = file.naming.settings.lean && element.kind === "object" && element.id === base.id;
  const classes = { base: `${file.runtime("ConvertibleToJava")}<${java}>`, ...(!isTakenAlready && { java }) };
  return Object.entries(classes).map(([form, taken]) =>
    type.kind === "array"
      ? [form, `vararg values: ${taken}`, `assignValue(${key}, values.toList())`]
      : [form, `value: ${taken}`, `assignValue(${key}, value)`],
  );
}

function formsOf(file: KotlinFile, type: TypeRef, key: string): Form[] {
  const { lean } = file.naming.settings;
  const builderOf = (element: TypeRef): string | undefined =>
    element.kind === "object" ? file.objectName(element.id, "inputs", "Builder") : undefined;
  switch (type.kind) {
    case "object": {
      const builder = builderOf(type);
      const body = lean
        ? `assignBlock(${key}, ${builder}::class, argument)`
        : `assignBuilt(${key}, ${builder}(), argument)`;
      return [["block", `argument: suspend ${builder}.() -> Unit`, body]];
    }
    case "array": {
      const element = file.type(type.element, "inputs");
      const builder = builderOf(type.element);
      const block = `suspend ${builder}.() -> Unit`;
      const built = (blocks: string): string =>
        lean
          ? `assignBlocks(${key}, ${builder}::class, ${blocks})`
          : `assignBuiltList(${key}, ${builder}::class.java, ${blocks})`;
      const blockForms: Form[] = [
        ["block-list", `argument: List<${block}>`, built("argument")],
        ["blocks", `vararg argument: ${block}`, built(lean ? "*argument" : "argument.asList()")],
        ["block", `argument: ${block}`, built(lean ? "argument" : "listOf(argument)")],
      ];
      return [
        ["outputs", `vararg values: Output<${element}>`, `assign(${key}, Output.all(values.asList()))`],
        ["output-list", `values: List<Output<${element}>>`, `assign(${key}, Output.all(values))`],
        ["items", `vararg values: ${element}`, `assignValue(${key}, values.toList())`],
        ...(builder ? blockForms : []),
      ];
    }
    case "map": {
      const builder = builderOf(type.element);
      const pairs: Form = [
        "pairs",
        `vararg values: Pair<String, ${file.type(type.element, "inputs")}>`,
        `assignValue(${key}, values.toMap())`,
      ];
      if (!builder) return [pairs];
      return [
        pairs,
        // Kotlin can't choose between the two forms with pairs when a block is written in place.
        [
          "entry",
          `key: String, argument: suspend ${builder}.() -> Unit`,
          lean
            ? `assignBlockEntry(${key}, key, ${builder}::class, argument)`
            : `assignEntry(${key}, key, ${builder}(), argument)`,
        ],
        [
          "blocks",
          `vararg argument: Pair<String, suspend ${builder}.() -> Unit>`,
          `assignBuiltMap(${key}, ${builder}::class.java, argument.asList())`,
        ],
      ];
    }
    case "union":
      if (!isEither(type)) return [];
      return type.members.map((member, index): Form => {
        const side = index === 0 ? "Left" : "Right";
        return [
          side.toLowerCase(),
          `value: ${spell(file.member(member, "inputs"))}`,
          `assignValue(${key}, Either.of${side}<Any, Any>(value))`,
        ];
      });
    case "enum":
      return [["constant", `value: ${file.enumName(type.id)}`, `assignValue(${key}, value.javaValue.value)`]];
    default:
      return takesLong(type) ? [["long", "value: Long", `assignLong(${key}, value)`]] : [];
  }
}
