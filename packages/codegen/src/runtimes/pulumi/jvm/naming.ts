// Java and Kotlin share their class names, since each Kotlin class stands for a Java one.
import { lookUp, weaklyMemoized } from "../../../common/collections.ts";
import { JAVA_KEYWORDS, KOTLIN_KEYWORDS } from "../../../languages/jvm/keywords.ts";
import { DEVICE_NAMES, lowerFirst, memberWords, shorten, words } from "../../../languages/shared/identifiers.ts";
import type { EnumType, ObjectType, Package, Resource } from "../../../model/ir/model.ts";
import { constantNames } from "../../../targets/naming/constant-names.ts";
import { memberNamer } from "../../../targets/naming/members.ts";
import { Naming } from "../../../targets/naming/naming.ts";
import type { Settings } from "./settings.ts";
import { fitToJvm } from "./width.ts";

/** Classes that the generated code names without a package. One of ours with such a name would hide it. */
const RUNTIME_CLASSES = new Set(
  words(`
  Any Boolean Builder Companion Deprecated Double Either Int Integer JsonElement JvmName List Long Map Nullable Object
  Optional Output Override Pair String Suppress SuppressWarnings Unit Utilities Wire AssetOrArchive BuilderBase
  ConvertibleToJava PulumiTagMarker`),
);

const OBJECT_METHODS = words("clone equals finalize getClass hashCode notify notifyAll toString wait");
const RESOURCE_MEMBERS = words("id urn idFuture pulumiResourceType pulumiResourceName pulumiChildResources");

export const OTHER_FIELDS = "otherFields";

const nameMembers = memberNamer("java", {
  always: [...JAVA_KEYWORDS, ...OBJECT_METHODS, "builder"],
  resource: RESOURCE_MEMBERS,
  open: [OTHER_FIELDS],
});

/** Every class is a file, and the compilers add to its name; this keeps each within a file system's 255 bytes. */
const MAX_CLASS_NAME = 100;
const MAX_MEMBER_NAME = 80;

export class JvmNaming extends Naming {
  readonly settings: Settings;
  private readonly packages: ReadonlyMap<string, string>;

  /** First cuts the package down to the JVM's limits. */
  constructor(pkg: Package, settings: Settings) {
    const hidden = [...RUNTIME_CLASSES, ...DEVICE_NAMES].map((name) => name.toLowerCase());
    const claims = (space: string, name: string, suffixes: string): string[] =>
      ["", ...words(suffixes)].map((suffix) => `${space} ${name}${suffix}`.toLowerCase());
    super(fitToJvm(pkg), {
      language: "java",
      reservedFolders: [...JAVA_KEYWORDS, ...KOTLIN_KEYWORDS, ...words("inputs outputs enums kotlin internal")],
      reservedClaims: () => hidden.flatMap((name) => [`resource ${name}`, `type ${name}`, `enum ${name}`]),
      resourceClaims: (name) => claims("resource", name, "Args ArgsBuilder ResourceBuilder Mapper Kt"),
      typeClaims: (name) => [`type ${name}`.toLowerCase()],
      enumClaims: (name) => [`enum ${name}`.toLowerCase()],
      valueNames: jvmConstants,
      hasAliases: false,
      maxTypeName: MAX_CLASS_NAME,
    });
    this.settings = settings;
    this.packages = new Map(
      [...this.modules].map(([id, { folders }]) => [id, [settings.java.package, ...folders].join(".")]),
    );
  }

  /** A resource as `fitToJvm` left it. */
  fitted(resource: Resource): Resource {
    return lookUp(this.modules, resource.module).resources.find(({ id }) => id === resource.id) ?? resource;
  }

  /** The package of a module's classes in this SDK. */
  ownPackage(module: string): string {
    return lookUp(this.packages, module);
  }

  /** The package of a module's Java classes, which for an external module is in the base SDK. */
  javaPackage(module: string): string {
    return lookUp(this.pkg.modules, module).declaredBy
      ? [this.settings.java.base.package, ...this.folders(module)].join(".")
      : this.ownPackage(module);
  }

  /** The Java names of a type's or a resource's members, by wire name. */
  javaMembers(owner: ObjectType | Resource): ReadonlyMap<string, string> {
    const { conventions } = lookUp(this.pkg.modules, owner.module);
    // The published SDK keeps `$ref` and `Port`. Elsewhere a capital could hide a class.
    return nameMembers(owner, (key) =>
      conventions?.keepsMemberSpelling && /^\$?[A-Za-z]\w*$/.test(key) && !RUNTIME_CLASSES.has(key)
        ? key
        : plainMember(key),
    );
  }
}

export const jvmNaming: (pkg: Package, settings: Settings) => JvmNaming = weaklyMemoized(
  (pkg: Package, settings: Settings) => new JvmNaming(pkg, settings),
);

/** Kotlin gives an enum class a member of that name. */
export const jvmConstants = (type: EnumType): Map<string | number, string> =>
  constantNames(type, { language: "java", reserved: ["Companion"] });

export const subpackage = (parent: string, folder: string): string => (folder ? `${parent}.${folder}` : parent);

export const plainMember = (key: string): string => shorten(lowerFirst(memberWords(key)), MAX_MEMBER_NAME);
