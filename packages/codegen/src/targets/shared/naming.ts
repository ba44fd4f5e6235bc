import { byId, groupBy, lookUp } from "../../ir/collections.ts";
import type { EnumType, Module, ModuleId, ObjectType, Package, Resource, TypeId, TypeName } from "../../ir/model.ts";
import { isListType, patchId } from "../../ir/types.ts";
import { DEVICE_NAMES, constantStem, shorten, typeStem } from "./identifiers.ts";
import { Scope } from "./scope.ts";

/** How a language names things. A claim is any key that two declarations of one module must not share. */
export interface NamingRules {
  /** Names of groups and versions that can't be a folder, a package or a namespace. */
  readonly reservedFolders: readonly string[];
  readonly reservedClaims: (module: Module) => readonly string[];
  readonly resourceClaims: (name: string) => readonly string[];
  readonly typeClaims: (name: string, type: ObjectType) => readonly string[];
  readonly enumClaims: (name: string, type: EnumType) => readonly string[];
  /** Whether each path to a shared type keeps its name, as an alias. */
  readonly hasAliases: boolean;
  readonly maxTypeName: number;
}

/** What one module declares. */
export interface ModuleContents {
  readonly module: Module;
  /** The group's folder, then the version's. Empty for the root. */
  readonly folders: readonly string[];
  readonly resources: readonly Resource[];
  readonly types: readonly ObjectType[];
  readonly enums: readonly EnumType[];
  /** The names that the module has taken so far, so that a target can add more of its own. */
  readonly scope: Scope;
}

/**
 * Assigns the names of a package's modules, resources, types and enums in one language.
 *
 * Types nearer the top of a schema are named first. When a type gets its name, the names derived from it are reserved
 * too: `Step` also reserves `StepPatch`, and in Go `StepOutput`. So a field `step.output` that a later schema adds gets
 * a suffix (`StepOutputType`), and what programs already use keeps its name.
 */
export class Naming {
  readonly modules: ReadonlyMap<ModuleId, ModuleContents>;
  private readonly resourceNames = new Map<TypeId, string>();
  private readonly typeNames = new Map<TypeId, string>();
  private readonly enumNames = new Map<TypeId, string>();
  readonly pkg: Package;
  private readonly rules: NamingRules;

  constructor(pkg: Package, rules: NamingRules) {
    this.pkg = pkg;
    this.rules = rules;
    const resources = groupBy(pkg.resources, ({ module }) => module);
    const types = groupBy(pkg.types.values(), ({ module }) => module);
    const enums = groupBy(pkg.enums.values(), ({ module }) => module);
    const foldersOf = folderNaming(rules.reservedFolders);
    const builtInFirst = [...pkg.modules.values()].sort((a, b) => Number(b.builtIn) - Number(a.builtIn));
    this.modules = new Map(
      builtInFirst.map((module) => {
        const contents: ModuleContents = {
          module,
          folders: foldersOf(module),
          resources: resources.get(module.id) ?? [],
          types: types.get(module.id) ?? [],
          enums: enums.get(module.id) ?? [],
          scope: new Scope(rules.reservedClaims(module)),
        };
        this.assignNames(contents);
        return [module.id, contents];
      }),
    );
  }

  resource(id: TypeId): string {
    return lookUp(this.resourceNames, id);
  }

  type(id: TypeId): string {
    return lookUp(this.typeNames, id);
  }

  enum(id: TypeId): string {
    return lookUp(this.enumNames, id);
  }

  /** The id under which a shared type has an alias for the field `at`, or else its own. */
  aliasAt(id: TypeId, at: TypeId): TypeId {
    const type = this.pkg.types.get(id) ?? this.pkg.enums.get(id);
    return type?.sharedBy?.some((path) => path.id === at) && !type.pinnedName ? at : id;
  }

  folders(module: ModuleId): readonly string[] {
    return lookUp(this.modules, module).folders;
  }

  private assignNames({ scope, resources, types, enums }: ModuleContents): void {
    const { rules, pkg } = this;
    // A Patch's name is claimed even when there is none, so that --no-patch moves no name.
    for (const resource of resources.filter(({ patchOf }) => !patchOf).sort(listsLast)) {
      const stem = shorten(typeStem(resource.path), rules.maxTypeName);
      const stems = resource.role === "object" ? [stem, `${stem}Patch`] : [stem];
      const suffix = scope.claimFamily("Resource", (tried) =>
        stems.flatMap((name) => rules.resourceClaims(name + tried)),
      );
      this.resourceNames.set(resource.id, stem + suffix).set(patchId(resource.id), `${stem}Patch${suffix}`);
    }
    for (const { id, stem, type } of this.entries(types.filter(({ patchOf }) => !patchOf))) {
      const patch = pkg.types.get(patchId(type.id)) ?? type;
      const suffix = scope.claimFamily("Type", (tried) => [
        ...rules.typeClaims(stem + tried, type),
        ...(isListType(type) ? [] : rules.typeClaims(`${stem}Patch${tried}`, patch)),
      ]);
      for (const named of this.idsNamedBy(id, type))
        this.typeNames.set(named, stem + suffix).set(patchId(named), `${stem}Patch${suffix}`);
    }
    for (const { id, stem, type } of this.entries(enums)) {
      const suffix = scope.claimFamily("Enum", (tried) => rules.enumClaims(stem + tried, type));
      for (const named of this.idsNamedBy(id, type)) this.enumNames.set(named, stem + suffix);
    }
  }

  /** Without aliases, a shared type's one name serves for all its paths. */
  private idsNamedBy(id: TypeId, type: ObjectType | EnumType): TypeId[] {
    return this.rules.hasAliases ? [id] : pathsOf(type).map((path) => path.id);
  }

  private entries<T extends ObjectType | EnumType>(types: readonly T[]): { id: TypeId; stem: string; type: T }[] {
    const entries = types.flatMap((type) =>
      (this.rules.hasAliases ? pathsOf(type) : [type]).map(({ id, path }) => {
        const pinned = id === type.id ? type.pinnedName : undefined;
        // If two fields give the same name, the one without punctuation keeps it.
        const punctuatedFields = path.filter(hasPunctuation).length;
        return {
          id,
          type,
          stem: pinned ?? shorten(typeStem(path), this.rules.maxTypeName),
          priority: pinned ? PINNED_PRIORITY : path.length,
          punctuatedFields,
        };
      }),
    );
    return entries.sort((a, b) => a.priority - b.priority || a.punctuatedFields - b.punctuatedFields || byId(a, b));
  }
}

/** A type's priority is the length of its path. A pinned name comes after the kinds (1) and before their fields (2). */
const PINNED_PRIORITY = 1.5;

const hasPunctuation = (wireName: string): boolean => /[^A-Za-z\d]/.test(wireName);

const listsLast = (a: Resource, b: Resource): number => Number(a.role === "list") - Number(b.role === "list");

/** Each place that has a type's shape. */
export const pathsOf = (type: ObjectType | EnumType): TypeName[] => [type, ...(type.sharedBy ?? [])];

/** Folder names are lower case, so none differs from another by case alone. */
function folderNaming(reservedFolders: readonly string[]): (module: Module) => string[] {
  const reserved = [...reservedFolders, ...DEVICE_NAMES];
  const toFolder = (text: string): string =>
    shorten(
      text
        .toLowerCase()
        .replace(/\W/g, "_")
        .replace(/^(?![a-z])/, "x"),
      64,
    );
  const root = new Scope(reserved);
  const groups = new Map<string, { folder: string; versions: Scope }>();
  return ({ label, version }) => {
    if (label === "") return [];
    const group = groups.get(label) ?? { folder: root.claim(toFolder(label)), versions: new Scope(reserved) };
    groups.set(label, group);
    return version === "" ? [group.folder] : [group.folder, group.versions.claim(toFolder(version))];
  };
}

/** The name of each of an enum's values. */
export function constantNames(type: EnumType, reserved: readonly string[] = []): Map<string | number, string> {
  const names = new Scope(reserved).claimAll(type.values, (value) => shorten(constantStem(value), 80));
  return new Map(type.values.map((value) => [value, lookUp(names, value)]));
}
