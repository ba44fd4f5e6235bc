import type { Property, TypeRef } from "../../ir/model.ts";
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

/** The forms that few programs call. `java` is not missed, since a lean SDK's `value` takes the Java class. */
const NOT_LEAN: readonly string[] = ["outputs", "output-list", "block-list", "java"];

/**
 * Every overload of one builder member, which holds its value as `heldAs`. Each body is a single call in tail position,
 * so the compiler makes no continuation class for it.
 */
export function settersOf(file: KotlinFile, property: Property, name: string, heldAs = name): Setter[] {
  const { lean } = file.naming.settings;
  const key = kotlinString(heldAs);
  const type = file.type(property.type, "inputs");
  const forms: Form[] = [
    ["output", `value: Output<${type}>`, `assign(${key}, value)`],
    ["value", `value: ${type}${mustBeGiven(property) ? "" : "?"}`, `assignValue(${key}, value)`],
    ...formsOf(file, property.type, key),
    ...baseForms(file, property.type, key),
  ];
  const doc = kotlinComment(property, "    ");
  const isKept = ([form]: Form): boolean =>
    !NOT_LEAN.includes(form) && (form !== "blocks" || property.type.kind !== "map");
  const suspends = (form: string, parameter: string): boolean =>
    lean ? parameter.includes("suspend ") : !["pairs", "left", "right"].includes(form);
  return (lean ? forms.filter(isKept) : forms).map(([form, parameter, body]) => ({
    // The forms that a person usually writes carry the description.
    doc: form === "value" || form === "block" || form === "pairs" || form === "items" ? doc : "",
    jvmName: `${name}-${form}`,
    modifier: suspends(form, parameter) ? "suspend " : "",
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
  return Object.entries({ base: `${file.runtime("ConvertibleToJava")}<${java}>`, java }).map(([form, taken]) =>
    type.kind === "array"
      ? [form, `vararg values: ${taken}`, `assignValue(${key}, values.toList())`]
      : [form, `value: ${taken}`, `assignValue(${key}, value)`],
  );
}

function formsOf(file: KotlinFile, type: TypeRef, key: string): Form[] {
  const builderOf = (element: TypeRef): string | undefined =>
    element.kind === "object" ? file.objectName(element.id, "inputs", "Builder") : undefined;
  switch (type.kind) {
    case "object": {
      const builder = builderOf(type);
      return [["block", `argument: suspend ${builder}.() -> Unit`, `assignBuilt(${key}, ${builder}(), argument)`]];
    }
    case "array": {
      const element = file.type(type.element, "inputs");
      const builder = builderOf(type.element);
      const block = `suspend ${builder}.() -> Unit`;
      const built = (blocks: string): string => `assignBuiltList(${key}, ${builder}::class.java, ${blocks})`;
      const blockForms: Form[] = [
        ["block-list", `argument: List<${block}>`, built("argument")],
        ["blocks", `vararg argument: ${block}`, built("argument.asList()")],
        ["block", `argument: ${block}`, built("listOf(argument)")],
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
          `assignEntry(${key}, key, ${builder}(), argument)`,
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
