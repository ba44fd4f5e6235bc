import { byId, groupBy, lookUp } from "../../ir/collections.ts";
import type {
  EnumType,
  LockedName,
  Module,
  ModuleId,
  ObjectType,
  Package,
  Resource,
  TypeId,
  TypeName,
} from "../../ir/model.ts";
import { isListType, moduleOf, patchId } from "../../ir/types.ts";
import { folderNaming } from "./folder-names.ts";
import { shorten, typeStem } from "./identifiers.ts";
import { Scope } from "./scope.ts";
import { lockedName } from "../../ir/lock.ts";
import { type NameRequest, grant, keepsLockedName } from "./name-request.ts";

/** How a language names things. A claim is any key that two declarations of one module must not share. */
export interface NamingRules {
  /** The key under which a lock file has this language's names. */
  readonly language: string;
  /** Names of groups and versions that can't be a folder, a package or a namespace. */
  readonly reservedFolders: readonly string[];
  readonly reservedClaims: (module: Module) => readonly string[];
  readonly resourceClaims: (name: string) => readonly string[];
  readonly typeClaims: (name: string, type: ObjectType) => readonly string[];
  readonly enumClaims: (name: string, type: EnumType) => readonly string[];
  /** The names of an enum's constants, in a language that declares them beside the types. */
  readonly constantClaims?: (name: string, type: EnumType) => readonly string[];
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
}

/**
 * Assigns the names of a package's modules, resources, types and enums in one language.
 *
 * Types nearer the top of a schema are named first. When a type gets its name, the names derived from it are reserved
 * too: `Step` also reserves `StepPatch`, and in Go `StepOutput`. So a field `step.output` that a later schema adds gets
 * a suffix (`StepOutputType`), and what programs already use keeps its name. Names from a lock file come before all others.
 *
 * A module is named when one of its names is first asked for, since `--watch` and a helping thread render only a few.
 */
export class Naming {
  readonly modules: ReadonlyMap<ModuleId, ModuleContents>;
  private readonly resourceNames = new Map<TypeId, string>();
  private readonly typeNames = new Map<TypeId, string>();
  private readonly enumNames = new Map<TypeId, string>();
  private readonly scopes = new Map<ModuleId, Scope>();
  private readonly withNamedTypes = new Set<ModuleId>();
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
        };
        return [module.id, contents];
      }),
    );
  }

  resource(id: TypeId): string {
    if (!this.resourceNames.has(id)) this.nameResources(moduleOf(id));
    return lookUp(this.resourceNames, id);
  }

  type(id: TypeId): string {
    return this.typeNames.get(id) ?? this.firstName(this.typeNames, id);
  }

  enum(id: TypeId): string {
    return this.enumNames.get(id) ?? this.firstName(this.enumNames, id);
  }

  /** The id under which a shared type has an alias for the field `at`, or else its own. */
  aliasAt(id: TypeId, at: TypeId): TypeId {
    const type = this.pkg.types.get(id) ?? this.pkg.enums.get(id);
    return type?.sharedBy?.some((path) => path.id === at) && !type.pinnedName ? at : id;
  }

  folders(module: ModuleId): readonly string[] {
    return lookUp(this.modules, module).folders;
  }

  /** All the names that a module has taken, so that a target can add more of its own. */
  protected scopeOf(module: ModuleId): Scope {
    const scope = this.nameResources(module);
    if (!this.withNamedTypes.has(module)) {
      this.withNamedTypes.add(module);
      for (const request of this.typeRequests(lookUp(this.modules, module))) grant(request, scope);
    }
    return scope;
  }

  private firstName(names: ReadonlyMap<TypeId, string>, id: TypeId): string {
    this.scopeOf(moduleOf(id));
    return lookUp(names, id);
  }

  /** Resources come first, so an index can list them while the types have no names, unless a lock file has a say. */
  private nameResources(module: ModuleId): Scope {
    const known = this.scopes.get(module);
    if (known) return known;
    const contents = lookUp(this.modules, module);
    const scope = new Scope(this.rules.reservedClaims(contents.module));
    this.scopes.set(module, scope);
    if (hasLockedNames(contents)) {
      this.withNamedTypes.add(module);
      this.nameWithLock(contents, scope);
    } else for (const request of this.resourceRequests(contents)) grant(request, scope);
    return scope;
  }

  private nameWithLock(contents: ModuleContents, scope: Scope): void {
    const { language, constantClaims } = this.rules;
    const requests = [...this.resourceRequests(contents), ...this.typeRequests(contents)];
    const unnamed = requests.filter((request) => !keepsLockedName(request, scope, language));
    // A new declaration must not take the name of a removed type, which may come back, or of a locked constant.
    for (const claim of this.retiredClaims(contents.module)) scope.claimExactly([claim]);
    const constants = contents.enums.flatMap((type) =>
      pathsOf(type).flatMap(({ id, locked }) => {
        const name = locked && this.enumNames.get(id);
        return name && constantClaims ? constantClaims(name, type) : [];
      }),
    );
    const held = constants.filter((claim) => scope.claimExactly([claim]));
    for (const request of unnamed) grant(request, scope);
    for (const claim of held) scope.release(claim);
  }

  private resourceRequests({ resources }: ModuleContents): NameRequest[] {
    const { rules } = this;
    // A Patch's name is claimed even when there is none, so that --no-patch moves no name.
    const ofResource = ({ id, path, role, locked }: Resource): NameRequest => ({
      stem: shorten(typeStem(path), rules.maxTypeName),
      marker: "Resource",
      locked,
      claims: (stem, suffix) =>
        (role === "object" ? [stem, `${stem}Patch`] : [stem]).flatMap((name) => rules.resourceClaims(name + suffix)),
      assign: (stem, suffix) =>
        void this.resourceNames.set(id, stem + suffix).set(patchId(id), `${stem}Patch${suffix}`),
    });
    return resources
      .filter(({ patchOf }) => !patchOf)
      .sort(listsLast)
      .map(ofResource);
  }

  /** The types and enums, in the order in which names are given out. */
  private typeRequests({ types, enums }: ModuleContents): NameRequest[] {
    const { rules, pkg } = this;
    const ofType = ({ id, type, ...entry }: Entry<ObjectType>): NameRequest => ({
      stem: entry.stem,
      marker: "Type",
      locked: entry.locked,
      claims: (stem, suffix) => [
        ...rules.typeClaims(stem + suffix, type),
        ...(isListType(type) ? [] : rules.typeClaims(`${stem}Patch${suffix}`, pkg.types.get(patchId(type.id)) ?? type)),
      ],
      assign: (stem, suffix) => {
        for (const named of this.idsNamedBy(id, type))
          this.typeNames.set(named, stem + suffix).set(patchId(named), `${stem}Patch${suffix}`);
      },
    });
    const ofEnum = ({ id, type, ...entry }: Entry<EnumType>): NameRequest => ({
      stem: entry.stem,
      marker: "Enum",
      locked: entry.locked,
      claims: (stem, suffix) => rules.enumClaims(stem + suffix, type),
      assign: (stem, suffix) => {
        for (const named of this.idsNamedBy(id, type)) this.enumNames.set(named, stem + suffix);
      },
    });
    return [...this.entries(types.filter(({ patchOf }) => !patchOf)).map(ofType), ...this.entries(enums).map(ofEnum)];
  }

  private retiredClaims({ id, retired }: Module): string[] {
    const { language, typeClaims, enumClaims } = this.rules;
    const names = (locked: readonly LockedName[] = []): string[] =>
      locked.map((one) => lockedName(one, language) ?? "");
    const gone = { id, module: id, path: [] };
    return [
      ...names(retired?.types).flatMap((name) => typeClaims(name, { ...gone, properties: [] })),
      ...names(retired?.enums).flatMap((name) => enumClaims(name, { ...gone, primitive: "string", values: [] })),
    ];
  }

  /** Without aliases, a shared type's one name serves for all its paths. */
  private idsNamedBy(id: TypeId, type: ObjectType | EnumType): TypeId[] {
    return this.rules.hasAliases ? [id] : pathsOf(type).map((path) => path.id);
  }

  private entries<T extends ObjectType | EnumType>(types: readonly T[]): Entry<T>[] {
    const entries = types.flatMap((type) =>
      (this.rules.hasAliases ? pathsOf(type) : [type]).map(({ id, path, locked }) => {
        const pinned = id === type.id ? type.pinnedName : undefined;
        // If two fields give the same name, the one without punctuation keeps it.
        const punctuatedFields = path.filter(hasPunctuation).length;
        return {
          id,
          type,
          locked,
          stem: pinned ?? shorten(typeStem(path), this.rules.maxTypeName),
          priority: pinned ? PINNED_PRIORITY : path.length,
          punctuatedFields,
        };
      }),
    );
    return entries.sort((a, b) => a.priority - b.priority || a.punctuatedFields - b.punctuatedFields || byId(a, b));
  }
}

/** One path of a type or an enum that needs a name. */
interface Entry<T> {
  readonly id: TypeId;
  readonly type: T;
  readonly stem: string;
  readonly locked: LockedName | undefined;
}

/** A type's priority is the length of its path. A pinned name comes after the kinds (1) and before their fields (2). */
const PINNED_PRIORITY = 1.5;

const hasLockedNames = ({ module, resources, types, enums }: ModuleContents): boolean =>
  module.retired !== undefined ||
  resources.some(({ locked }) => locked) ||
  [...types, ...enums].some((type) => pathsOf(type).some(({ locked }) => locked));

const hasPunctuation = (wireName: string): boolean => /[^A-Za-z\d]/.test(wireName);

const listsLast = (a: Resource, b: Resource): number => Number(a.role === "list") - Number(b.role === "list");

/** Each place that has a type's shape. */
export const pathsOf = (type: ObjectType | EnumType): TypeName[] => [type, ...(type.sharedBy ?? [])];
