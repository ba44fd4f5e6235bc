// Every name that a program can use, for `Target.names`.
import type { EnumType, ObjectType, Package, Resource } from "../../ir/model.ts";
import { pathId } from "../../ir/lock.ts";
import { type Naming, pathsOf } from "./naming.ts";

type Names = Iterable<readonly [key: string, name: string]>;
type MembersOf = (owner: ObjectType | Resource) => ReadonlyMap<string, string>;
type ConstantsOf = (type: EnumType) => ReadonlyMap<string | number, string>;

/** `membersOf` is for a language whose members are not called by their wire names. */
export function publicNames(
  naming: Naming,
  membersOf?: MembersOf,
  constantsOf: ConstantsOf = naming.valueNames,
): Names {
  const members = membersOf ? memberNames(naming.pkg, membersOf) : [];
  return [...declarationNames(naming), ...enumValueNames(naming.pkg, constantsOf), ...members];
}

/** Each declaration's qualified name, by an id that is the same in any version of the schema. */
function* declarationNames(naming: Naming): Names {
  for (const { folders, resources, types, enums } of naming.modules.values()) {
    const qualify = (name: string): string => [...folders, name].join(".");
    for (const { id } of resources) yield [`resource ${id}`, qualify(naming.resource(id))];
    for (const { id } of types.flatMap(pathsOf)) yield [`type ${pathId(id)}`, qualify(naming.type(id))];
    for (const { id } of enums.flatMap(pathsOf)) yield [`enum ${pathId(id)}`, qualify(naming.enum(id))];
  }
}

function* memberNames(pkg: Package, membersOf: MembersOf): Names {
  for (const owner of [...pkg.resources, ...pkg.types.values()]) {
    const ids = "role" in owner ? [`resource ${owner.id}`] : pathsOf(owner).map(({ id }) => `type ${pathId(id)}`);
    for (const [wireName, name] of membersOf(owner)) for (const id of ids) yield [`field "${wireName}" of ${id}`, name];
  }
}

function* enumValueNames(pkg: Package, constantsOf: ConstantsOf): Names {
  for (const type of pkg.enums.values()) {
    for (const [value, name] of constantsOf(type))
      for (const { id } of pathsOf(type)) yield [`value "${value}" of enum ${pathId(id)}`, name];
  }
}
