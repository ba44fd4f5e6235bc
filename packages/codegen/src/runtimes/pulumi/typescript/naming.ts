import { weaklyMemoized } from "../../../common/collections.ts";
import { joinPath } from "../../../languages/shared/files.ts";
import { DEVICE_NAMES, lowerFirst, words } from "../../../languages/shared/identifiers.ts";
import { JS_RESERVED } from "../../../languages/typescript/text.ts";
import type { Package, Resource } from "../../../model/ir/model.ts";
import { Naming } from "../../../targets/naming/naming.ts";
import type { CommonSettings } from "../../../targets/settings.ts";
import { isUntyped } from "../shared/analysis.ts";

/** The package's own files and folders, and the names that its index files use. */
const OWN_NAMES = words("index types utilities registration provider bin node_modules pulumi");

function nameAll(pkg: Package): Naming {
  return new Naming(pkg, {
    language: "ts",
    reservedFolders: [...JS_RESERVED, ...OWN_NAMES],
    // A CommonJS module can't declare a class named Object.
    reservedClaims: () => [...["index", ...DEVICE_NAMES].map((name) => `file ${name}`), "value Object"],
    resourceClaims: (name) => [`value ${name}`, `value ${name}Args`, `file ${name.toLowerCase()}`],
    typeClaims: (name) => [name],
    enumClaims: (name) => [`value ${name}`],
    hasAliases: true,
    maxTypeName: Number.POSITIVE_INFINITY,
  });
}

/** The one file of a lean module's classes. The compiler spends more on a file than on the class in it. */
export const SHARED_FILE = "resources";

/** The provider and the untyped resources have templates of their own. */
export const hasTypedClass = (resource: Resource): boolean => resource.role !== "provider" && !isUntyped(resource);

export const isInSharedFile = (resource: Resource, { lean }: CommonSettings): boolean =>
  lean && hasTypedClass(resource);

export const fileNameOf = (naming: Naming, resource: Resource, settings: CommonSettings): string =>
  isInSharedFile(resource, settings) ? SHARED_FILE : lowerFirst(naming.resource(resource.id));

/** The file of a resource's class, without its extension. */
export const resourceFile = (naming: Naming, resource: Resource, settings: CommonSettings): string =>
  joinPath(...naming.folders(resource.module), fileNameOf(naming, resource, settings));

/** The settings change no name here. They only say how long the names are kept. */
export const typescriptNaming: (pkg: Package, settings: object) => Naming = weaklyMemoized(nameAll);
