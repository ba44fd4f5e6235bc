// What a Java or Kotlin extension has to declare itself, because the published base SDK has a type in another form.
import { lookUp, mapValues, memoized, oncePerObject } from "../../../common/collections.ts";
import type { ObjectType, Package, TypeId, TypeRef } from "../../../model/ir/model.ts";
import { baseOf, reachable, unwrap } from "../../../model/ir/types.ts";
import { usage } from "../shared/analysis.ts";
import { withOwnCopies, withReachedTypes } from "../shared/base-types.ts";
import type { JvmNaming } from "./naming.ts";
import { holdsInt64 } from "./read-back.ts";
import { type Settings, hasOldestBase, publishedBase } from "./settings.ts";

const nameOf = ({ path }: ObjectType): string => path.join(".");

/** A generated base has these coordinates too, unless its config gives it others. */
function mayBePublished({ java: { base }, plugin }: Settings): boolean {
  const { groupId, artifactId } = publishedBase(plugin);
  return base.groupId === groupId && base.artifactId === artifactId;
}

/** Programs pass metadata between kinds, so it stays the base's class. */
const isMetadata = ({ id }: ObjectType): boolean => /^meta\/v1:(?:Object|List)Meta\b/.test(id);

/** The published classes cut an int64 to 32 bits without a word, so the outputs that reach one get copies. */
function withWholeIntegers(pkg: Package): Package {
  const hasInt64 = (type: ObjectType | undefined): boolean =>
    Boolean(type && !isMetadata(type) && type.properties.some((property) => holdsInt64(property.type)));
  const reachesInt64 = memoized((root: TypeId) =>
    [...reachable(pkg, [], [root])].some((id) => hasInt64(pkg.types.get(id))),
  );
  const copied = withOwnCopies(pkg, (current) => {
    const { outputs } = usage(current);
    return (_declared, { output }, owner, type) => {
      const isRead = "role" in owner ? output !== "never" : outputs.has(owner.id);
      return !isRead || !reachesInt64(type.id);
    };
  });
  const types = mapValues(copied.types, (type) => (pkg.types.has(type.id) ? type : { ...type, isOutputCopy: true }));
  return { ...copied, types };
}

/** A core type that the base has in another form gets a copy, so that every field can be set. */
function withCoreCopies(pkg: Package, settings: Settings): Package {
  const isSame = memoized((id: TypeId) =>
    [...reachable(pkg, [], [id])].every((inner) => baseOf(pkg)?.oldest.same.has(nameOf(lookUp(pkg.types, inner)))),
  );
  const copied = withReachedTypes(
    pkg,
    (type) => !hasOldestBase(settings) || type.module !== "core/v1" || isSame(type.id),
  );
  return mayBePublished(settings) ? withWholeIntegers(copied) : copied;
}

/** Java and Kotlin make the same copies, and a lock file has the names of both. */
const copiesByBase = oncePerObject((_pkg: Package) => new Map<string, Package>());

export function withJvmBaseTypes(pkg: Package, settings: Settings): Package {
  if (!pkg.coreTypes) return withReachedTypes(pkg, () => true);
  const [known, base] = [copiesByBase(pkg), `${hasOldestBase(settings)} ${mayBePublished(settings)}`];
  const copied = known.get(base) ?? withCoreCopies(pkg, settings);
  known.set(base, copied);
  return copied;
}

/** The base SDK's input type that a field stands for, as one value or as a list of them. */
export function baseInputOf({ pkg, settings }: JvmNaming, fieldType: TypeRef): ObjectType | undefined {
  const { element, layers } = unwrap(fieldType);
  if (!pkg.coreTypes || element.kind !== "object" || !["", "array"].includes(layers.join())) return undefined;
  const type = pkg.types.get(lookUp(pkg.types, element.id).copyOf ?? element.id);
  const base = baseOf(pkg);
  if (!type || !base?.types.get(type.id)?.isInput) return undefined;
  const isInOldest = base.oldest.same.has(nameOf(type)) || base.oldest.changed.has(nameOf(type));
  return isInOldest || !hasOldestBase(settings) ? type : undefined;
}
