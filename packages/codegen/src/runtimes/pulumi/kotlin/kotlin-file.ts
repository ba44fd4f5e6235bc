import { lookUp } from "../../../common/collections.ts";
import { Imports } from "../../../languages/jvm/imports.ts";
import { escapeName, kotlinComment, kotlinString } from "../../../languages/kotlin/text.ts";
import type { ModuleId, ObjectType, Primitive, Property, Resource, TypeRef } from "../../../model/ir/model.ts";
import { outputsOf } from "../../../model/ir/types.ts";
import { JvmFile, spell } from "../jvm/jvm-file.ts";
import { type JvmNaming, subpackage } from "../jvm/naming.ts";
import { longGetters, widened } from "../jvm/read-back.ts";
import { kotlinPackage } from "./naming.ts";

const SCALARS = { string: "String", integer: "Int", number: "Double", boolean: "Boolean", any: "Any" } as const;

/** A member that reads an integer whole, with the Java getter behind it. */
export interface LongMember {
  readonly property: Property;
  readonly doc: string;
  readonly name: string;
  readonly javaName: string;
  readonly type: string;
  /** For a type of the base SDK, which may lack that getter: the arguments with which the runtime reads it either way. */
  readonly fromBase: string | undefined;
}

export class KotlinFile extends JvmFile {
  /** A file of a module's package. `declared` starts with the name of the file, which is most often that of its class. */
  static declaring(naming: JvmNaming, module: ModuleId, folder: string, declared: readonly string[]): KotlinFile {
    return new KotlinFile(naming, new Imports(kotlinPackage(naming, module, folder), declared, true));
  }

  runtime(name: string): string {
    return this.imports.use("com.pulumi.kotlin", name);
  }

  classOf(module: ModuleId, folder: string, name: string): string {
    return this.imports.use(kotlinPackage(this.naming, module, folder), name);
  }

  javaClassOf(module: ModuleId, folder: string, name: string): string {
    return this.imports.use(subpackage(this.naming.javaPackage(module), folder), name, `Java${name}`);
  }

  /** The expression that turns a Java output's value into Kotlin's, or nothing if the two are the same. */
  fromJava(type: TypeRef, value: string): string | undefined {
    switch (type.kind) {
      case "object":
        return `${this.objectName(type.id, "outputs")}.toKotlin(${value})`;
      case "array": {
        const item = this.fromJava(type.element, "item");
        return item && `${value}.map { item -> ${item} }`;
      }
      case "map": {
        const item = this.fromJava(type.element, "item");
        return item && `${value}.mapValues { (_, item) -> ${item} }`;
      }
      case "union": {
        const sides = type.members.map((member) => this.fromJava(member, "it"));
        return sides.some(Boolean)
          ? `${value}.transform(${sides.map((side) => `{ ${side ?? "it"} }`).join(", ")})`
          : undefined;
      }
      default:
        return undefined;
    }
  }

  /** `members` and `javaMembers` are the names of the owner's other members. */
  longMembers(
    owner: ObjectType | Resource,
    members: ReadonlyMap<string, string>,
    javaMembers: ReadonlyMap<string, string>,
  ): LongMember[] {
    const names = longGetters(this.naming.pkg, owner, members);
    const javaNames = longGetters(this.naming.pkg, owner, javaMembers);
    const { declaredBy } = lookUp(this.naming.pkg.modules, owner.module);
    return outputsOf(owner)
      .filter(({ wireName }) => names.has(wireName))
      .map((property) => ({
        property,
        doc: kotlinComment(
          { description: `${lookUp(members, property.wireName)}, whole even beyond 32 bits.` },
          "    ",
        ),
        name: escapeName(lookUp(names, property.wireName)),
        javaName: escapeName(lookUp(javaNames, property.wireName)),
        type: spell(widened(this.tree(property.type, "outputs"))),
        fromBase: declaredBy
          ? [javaMembers, javaNames].map((all) => kotlinString(lookUp(all, property.wireName))).join(", ")
          : undefined,
      }));
  }

  protected scalar(scalar: Primitive | "any"): string {
    return SCALARS[scalar];
  }

  protected collection(name: string): string {
    return name;
  }

  protected pathOf(folder: string, name: string): string {
    return `src/main/kotlin/${folder}/${name}.kt`;
  }
}
