// The classes of a lean SDK. They reach the Java SDK's by reflection, and so hold little more than their types.
import { lookUp } from "../../ir/collections.ts";
import type { ObjectType, Resource, TypeRef } from "../../ir/model.ts";
import { inputsOf, unwrap } from "../../ir/types.ts";
import { Imports } from "../jvm/imports.ts";
import type { JvmContext } from "../jvm/jvm-file.ts";
import { type JvmNaming, OTHER_FIELDS } from "../jvm/naming.ts";
import type { GeneratedFile } from "../target.ts";
import { argsFile } from "./classes.ts";
import { KotlinFile } from "./kotlin-file.ts";
import { escapeName, kotlinMembers } from "./naming.ts";
import { settersOf } from "./setters.ts";
import { OTHER_FIELDS_DOC, kotlinDoc, kotlinString } from "./text.ts";

/** Not the Java SDK's own internal package, because two modules can't share one. */
const supportPackage = ({ settings }: JvmNaming): string => `${settings.java.package}.internal.kotlin`;

export const leanSupport = ({ naming, source }: JvmContext): GeneratedFile =>
  new KotlinFile(naming, new Imports(supportPackage(naming), ["Lean"], true)).finish(source, "kotlin/lean", {});

export function leanArgsClass({ naming, source }: JvmContext, owner: ObjectType | Resource): GeneratedFile {
  const { file, doc, javaClass } = argsFile(naming, owner);
  const [names, javaNames] = [kotlinMembers(owner), naming.javaMembers(owner)];
  file.runtime("PulumiTagMarker");
  const inputs = inputsOf(owner);
  if (inputs.length > 0) file.imports.require("com.pulumi.core.Output");
  return file.finish(source, "kotlin/lean-args", {
    doc,
    javaClass: javaClass(),
    base: file.imports.use(supportPackage(naming), owner.open ? "OpenLeanBuilder" : "LeanBuilder"),
    setters: inputs.flatMap((property) =>
      settersOf(file, property, lookUp(names, property.wireName), lookUp(javaNames, property.wireName)),
    ),
  });
}

/** The one object type in a type, if any. No union has two. */
function objectIn(type: TypeRef): string | undefined {
  const { element } = unwrap(type);
  if (element.kind === "union") return element.members.map(objectIn).find(Boolean);
  return element.kind === "object" ? element.id : undefined;
}

export function leanOutputClass({ naming, source }: JvmContext, type: ObjectType): GeneratedFile | undefined {
  if (type.patchOf) return undefined;
  const file = KotlinFile.declaring(naming, type.module, "outputs", [naming.type(type.id)]);
  const [names, javaNames] = [kotlinMembers(type), naming.javaMembers(type)];
  const fields = type.properties.map((property) => {
    const [getter, view] = [kotlinString(lookUp(javaNames, property.wireName)), objectIn(property.type)];
    return {
      doc: kotlinDoc(property, "    "),
      name: escapeName(lookUp(names, property.wireName)),
      type: file.type(property.type, "outputs") + (property.output === "always" ? "" : "?"),
      arguments: view ? `${getter}, ${file.objectName(view, "outputs")}::class.java` : getter,
    };
  });
  if (type.open)
    fields.push({
      doc: OTHER_FIELDS_DOC,
      name: OTHER_FIELDS,
      type: "Map<String, Any?>",
      arguments: kotlinString(OTHER_FIELDS),
    });
  for (const { doc, name, javaName, type: spelt } of file.longMembers(type, names, javaNames))
    fields.push({ doc, name, type: `${spelt}?`, arguments: kotlinString(javaName.replaceAll("`", "")) });
  return file.finish(source, "kotlin/lean-output", {
    doc: kotlinDoc(type, ""),
    base: file.imports.use(supportPackage(naming), "LeanOutput"),
    fields,
  });
}
