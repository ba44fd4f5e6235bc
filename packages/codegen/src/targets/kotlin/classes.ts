import { lookUp } from "../../ir/collections.ts";
import type { EnumType, ObjectType, Property, Resource, TypeRef } from "../../ir/model.ts";
import { inputsOf, elementOf } from "../../ir/types.ts";
import type { JvmContext } from "../jvm/jvm-file.ts";
import { type JvmNaming, OTHER_FIELDS, jvmConstants } from "../jvm/naming.ts";
import { mustBeGiven } from "../shared/analysis.ts";
import type { GeneratedFile } from "../target.ts";
import { KotlinFile, type LongMember } from "./kotlin-file.ts";
import { argsName, escapeName, kotlinMembers, resourceName } from "./naming.ts";
import { settersOf } from "./setters.ts";
import { OTHER_FIELDS_DOC, kotlinComment, kotlinDoc } from "./text.ts";

/** A JVM method takes 255 parameters, and a data class's `copy` needs some of those for its defaults. */
const MAX_CONSTRUCTOR_FIELDS = 240;

/** Whether the Kotlin value holds classes that the Java SDK has its own of. */
function differsFromJava(type: TypeRef): boolean {
  const element = elementOf(type);
  return (
    element.kind === "object" ||
    (element.kind === "union" && element.members.some(({ kind }) => kind === "object" || kind === "enum"))
  );
}

export const argsDoc = (naming: JvmNaming, owner: ObjectType | Resource): string =>
  kotlinDoc("role" in owner ? { description: `The arguments of ${resourceName(naming, owner)}.` } : owner, "");

export function argsClass(context: JvmContext, owner: ObjectType | Resource): GeneratedFile {
  const { naming } = context;
  const [className, folder] = [argsName(naming, owner), "role" in owner ? "" : "inputs"];
  const file = KotlinFile.declaring(naming, owner.module, folder, [className, `${className}Builder`]);
  const names = kotlinMembers(owner);
  const javaNames = naming.javaMembers(owner);
  const members = inputsOf(owner).map((property) => ({
    property,
    name: lookUp(names, property.wireName),
    javaName: lookUp(javaNames, property.wireName),
  }));
  for (const used of ["BuilderBase", "ConvertibleToJava", "PulumiTagMarker"]) file.runtime(used);

  const fields = members.map(({ property, name: member, javaName }) => {
    const required = mustBeGiven(property);
    return {
      doc: kotlinDoc(property, "    "),
      name: escapeName(member),
      key: member,
      javaName: escapeName(javaName),
      type: `${file.imports.use("com.pulumi.core", "Output")}<${file.type(property.type, "inputs")}>${required ? "" : "?"}`,
      default: required ? "" : " = null",
      reader: required ? "demanded" : "assigned",
      toJava: differsFromJava(property.type) ? `.${file.runtime("toJavaOutput")}()` : "",
    };
  });
  return file.finish(context.source, "kotlin/args", {
    doc: argsDoc(naming, owner),
    javaClass: file.javaClassOf(owner.module, folder, className),
    fields,
    open: Boolean(owner.open),
    modifier: fields.length > 0 || owner.open ? "data " : "",
    wide: fields.length > MAX_CONSTRUCTOR_FIELDS,
    setters: members.flatMap(({ property, name: member }) => settersOf(file, property, member)),
  });
}

/** Java gives an absent collection as an empty one, and anything else as an Optional. */
const isOptionalInJava = ({ type, output }: Property): boolean =>
  output !== "always" && type.kind !== "array" && type.kind !== "map";

/** The members that hold what the typed ones can't: other keys, and integers beyond 32 bits. */
function extraOutputs(
  type: ObjectType,
  longMembers: readonly LongMember[],
): Record<"doc" | "name" | "type" | "default" | "value", string>[] {
  const longs = longMembers.map(({ property, javaName, ...member }) => {
    return {
      ...member,
      type: `${member.type}?`,
      default: " = null",
      value: `javaType.${javaName}()${isOptionalInJava(property) ? ".orElse(null)" : ""}`,
    };
  });
  const others = {
    doc: OTHER_FIELDS_DOC,
    name: OTHER_FIELDS,
    type: "Map<String, Any?>",
    default: " = emptyMap()",
    value: `javaType.${OTHER_FIELDS}()`,
  };
  return type.open ? [others, ...longs] : longs;
}

export function outputClass(context: JvmContext, type: ObjectType): GeneratedFile {
  const { naming } = context;
  const name = naming.type(type.id);
  const file = KotlinFile.declaring(naming, type.module, "outputs", [name]);
  const names = kotlinMembers(type);
  const javaNames = naming.javaMembers(type);
  const fields = type.properties.map((property) => {
    const optional = property.output !== "always";
    const read = `javaType.${escapeName(lookUp(javaNames, property.wireName))}()`;
    const isWrapped = isOptionalInJava(property);
    const converted = file.fromJava(property.type, isWrapped ? "value" : read);
    return {
      doc: kotlinDoc(property, "    "),
      name: escapeName(lookUp(names, property.wireName)),
      type: file.type(property.type, "outputs") + (optional ? "?" : ""),
      default: optional ? " = null" : "",
      value: isWrapped
        ? `${read}.orElse(null)${converted ? `?.let { value -> ${converted} }` : ""}`
        : (converted ?? read),
    };
  });
  const isWide = fields.length > MAX_CONSTRUCTOR_FIELDS;
  // These come last and have defaults, so that the other parameters keep their places.
  const extras = extraOutputs(type, file.longMembers(type, names, javaNames));
  fields.push(...(isWide ? extras : extras.slice(0, MAX_CONSTRUCTOR_FIELDS - fields.length)));
  const view = {
    doc: kotlinDoc(type, ""),
    javaClass: file.javaClassOf(type.module, "outputs", name),
    fields,
    modifier: fields.length > 0 ? "data " : "",
  };
  return file.finish(context.source, isWide ? "kotlin/wide-output" : "kotlin/output", view);
}

export function enumClass(context: JvmContext, type: EnumType): GeneratedFile {
  const name = context.naming.enum(type.id);
  const file = KotlinFile.declaring(context.naming, type.module, "enums", [name]);
  file.runtime("ConvertibleToJava");
  const javaClass = file.javaClassOf(type.module, "enums", name);
  const constants = [...jvmConstants(type).values()];
  return file.finish(context.source, "kotlin/enum", { doc: kotlinComment(type, ""), javaClass, constants });
}
