import { lookUp } from "../../../common/collections.ts";
import { OTHER_FIELDS_DOC, escapeName, kotlinDoc, kotlinString } from "../../../languages/kotlin/text.ts";
import type { GeneratedFile } from "../../../languages/shared/files.ts";
import type { ModuleId, ObjectType, Resource, TypeRef } from "../../../model/ir/model.ts";
import { elementOf, outputsOf } from "../../../model/ir/types.ts";
import type { JvmContext } from "../jvm/jvm-file.ts";
import { OTHER_FIELDS } from "../jvm/naming.ts";
import { outputOfKind } from "../shared/lean.ts";
import { KotlinFile } from "./kotlin-file.ts";
import { kotlinMembers, leanPackage } from "./naming.ts";

export interface Getter {
  readonly doc: string;
  readonly name: string;
  readonly type: string;
  /** The Java getter's name, and the class for the objects in its value. */
  readonly arguments: string;
}

/** The one object type in a type, if any. No union has two. */
function objectIn(type: TypeRef): string | undefined {
  const element = elementOf(type);
  if (element.kind === "union") return element.members.map(objectIn).find(Boolean);
  return element.kind === "object" ? element.id : undefined;
}

export function gettersOf(file: KotlinFile, owner: ObjectType | Resource): Getter[] {
  const { naming } = file;
  const isResource = "role" in owner;
  const [names, javaNames] = [kotlinMembers(owner), naming.javaMembers(owner)];
  const held = (type: string, isOptional: boolean): string =>
    (isResource ? `${file.imports.use("com.pulumi.core", "Output")}<${type}>` : type) + (isOptional ? "?" : "");
  const getters = (isResource ? outputsOf(owner) : owner.properties).map((property) => {
    const { type } = isResource ? outputOfKind(naming, owner, property) : property;
    const [getter, view] = [kotlinString(lookUp(javaNames, property.wireName)), objectIn(type)];
    return {
      doc: kotlinDoc(property, "    "),
      name: escapeName(lookUp(names, property.wireName)),
      type: held(file.type(type, "outputs"), property.output !== "always"),
      arguments: view ? `${getter}, ${file.objectName(view, "outputs")}::class` : getter,
    };
  });
  if (owner.open)
    getters.push({
      doc: OTHER_FIELDS_DOC,
      name: OTHER_FIELDS,
      type: held("Map<String, Any?>", false),
      arguments: kotlinString(OTHER_FIELDS),
    });
  for (const { property, doc, name, javaName, type, fromBase } of file.longMembers(owner, names, javaNames)) {
    const isOptional = !isResource || property.output !== "always";
    const getter = fromBase ?? kotlinString(javaName.replaceAll("`", ""));
    getters.push({ doc, name, type: held(type, isOptional), arguments: getter });
  }
  return getters;
}

export function outputsFile(
  { naming, source }: JvmContext,
  module: ModuleId,
  fileName: string,
  types: readonly ObjectType[],
): GeneratedFile {
  const file = KotlinFile.declaring(naming, module, "outputs", [fileName, ...types.map(({ id }) => naming.type(id))]);
  return file.finish(source, "kotlin/lean-outputs", {
    base: file.imports.use(leanPackage(naming), "LeanOutput"),
    classes: types.map((type) => ({
      doc: kotlinDoc(type, ""),
      name: naming.type(type.id),
      fields: gettersOf(file, type),
    })),
  });
}
