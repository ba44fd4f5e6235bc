// Java and Kotlin share their class names, since each Kotlin class stands for a Java one.
import type { ObjectType, Package, Resource } from "../../ir/model.ts";
import { pulumiKey } from "../../ir/pulumi-keys.ts";
import { lookUp } from "../../ir/types.ts";
import { DEVICE_NAMES, lowerFirst, memberWords, shorten, words } from "../shared/identifiers.ts";
import { Naming } from "../shared/naming.ts";
import { Scope } from "../shared/scope.ts";
import type { Settings } from "../settings.ts";
import { JAVA_KEYWORDS, KOTLIN_KEYWORDS } from "./keywords.ts";

/** Classes that the generated code names without a package. One of ours with such a name would hide it. */
export const RUNTIME_CLASSES: readonly string[] = words(`
  Any Boolean Builder Companion Deprecated Double Either Int Integer JsonElement JvmName List Long Map Nullable Object
  Optional Output Override Pair String Suppress SuppressWarnings Unit Utilities Wire AssetOrArchive BuilderBase
  ConvertibleToJava PulumiTagMarker`);

const OBJECT_METHODS = words("clone equals finalize getClass hashCode notify notifyAll toString wait");
const RESOURCE_MEMBERS = words("id urn idFuture pulumiResourceType pulumiResourceName pulumiChildResources");

export const OTHER_FIELDS = "otherFields";

/** Every class is a file, and the compilers add to its name; this keeps each within a file system's 255 bytes. */
const MAX_CLASS_NAME = 100;
const MAX_MEMBER_NAME = 80;

export class JvmNaming extends Naming {
  private readonly settings: Settings;
  private readonly members = new Map<ObjectType | Resource, Map<string, string>>();

  constructor(pkg: Package, settings: Settings) {
    const hidden = [...RUNTIME_CLASSES, ...DEVICE_NAMES].map((name) => name.toLowerCase());
    const claims = (space: string, name: string, suffixes: string): string[] =>
      ["", ...words(suffixes)].map((suffix) => `${space} ${name}${suffix}`.toLowerCase());
    super(pkg, {
      reservedFolders: [...JAVA_KEYWORDS, ...KOTLIN_KEYWORDS, ...words("inputs outputs enums kotlin internal")],
      reservedClaims: () => hidden.flatMap((name) => [`resource ${name}`, `type ${name}`, `enum ${name}`]),
      resourceClaims: (name) => claims("resource", name, "Args ArgsBuilder ResourceBuilder Mapper Kt"),
      typeClaims: (name) => [`type ${name}`.toLowerCase()],
      enumClaims: (name) => [`enum ${name}`.toLowerCase()],
      hasAliases: false,
      maxTypeName: MAX_CLASS_NAME,
    });
    this.settings = settings;
  }

  /** A resource as `fitToJvm` left it. */
  fitted(resource: Resource): Resource {
    return lookUp(this.modules, resource.module).resources.find(({ id }) => id === resource.id) ?? resource;
  }

  /** The package of a module's classes in this SDK. */
  ownPackage(module: string): string {
    return [this.settings.java.package, ...this.folders(module)].join(".");
  }

  /** The package of a module's Java classes, which for `meta/v1` in an extension is the base SDK's. */
  javaPackage(module: string): string {
    return lookUp(this.pkg.modules, module).external
      ? `${this.settings.java.base.package}.meta.v1`
      : this.ownPackage(module);
  }

  /** The Java names of a type's or a resource's members, by wire name. */
  javaMembers(owner: ObjectType | Resource): ReadonlyMap<string, string> {
    const known = this.members.get(owner);
    if (known) return known;
    const reserved = [
      ...JAVA_KEYWORDS,
      ...OBJECT_METHODS,
      "builder",
      ...("role" in owner ? RESOURCE_MEMBERS : []),
      ...(owner.open ? [OTHER_FIELDS] : []),
    ];
    const { builtIn } = lookUp(this.pkg.modules, owner.module);
    const names = new Scope(reserved).claimAll(
      owner.properties.map(({ wireName }) => wireName),
      (wireName) => {
        const key = pulumiKey({ wireName });
        // The published SDK keeps `$ref` and `Port`. Elsewhere a capital could hide a class.
        return builtIn && /^\$?[A-Za-z]\w*$/.test(key) && !RUNTIME_CLASSES.includes(key) ? key : plainMember(key);
      },
    );
    this.members.set(owner, names);
    return names;
  }
}

export const plainMember = (key: string): string => shorten(lowerFirst(memberWords(key)), MAX_MEMBER_NAME);
