// The names of constructs, types, enums and unions. They are the same in every language.
import { lookUp, memoized, weaklyMemoized } from "../../../common/collections.ts";
import { pascalWords } from "../../../languages/shared/identifiers.ts";
import { Scope } from "../../../languages/shared/scope.ts";
import { lockedName, ownPathId } from "../../../model/ir/lock.ts";
import type { EnumType, Module, ModuleId, ObjectType, Package, Property, TypeId } from "../../../model/ir/model.ts";
import { childId, moduleOf, unwrap, valuesId } from "../../../model/ir/types.ts";
import { pathsOf } from "../../../targets/naming/naming.ts";
import type { PublicNames } from "../../../targets/naming/public-names.ts";
import { type Members, type Owner, constantsOf, fieldsOf, memberOf } from "./members.ts";
import type { Cdk8sSettings } from "./settings.ts";
import {
  builtInStem,
  definitionOf,
  inlineName,
  inlinePrefix,
  lastClaimants,
  typeName,
  versionSuffix,
} from "./spelling.ts";
import { type Choice, KUBERNETES_UNIT, type Unit, isChoice, namedChoices, unitKey, unitsOf } from "./units.ts";

/** A type, an enum or a union at one path, with the name that `cdk8s import` would give it. */
interface Claimant {
  readonly id: TypeId;
  readonly name: string;
  /** What the names below it start with, if not its own name. */
  readonly prefix?: string;
  readonly declared: Owner | EnumType | Choice;
}

export interface NamedChoice {
  readonly name: string;
  readonly choice: Choice;
}

/** No class of a CommonJS module can be called Object, and the others are in use in each file. */
const RESERVED = ["Object", "Date", "NULL", "None", "True", "False"];

const markerOf = ({ declared }: Claimant): string => ("values" in declared ? "Enum" : "Type");

/** A unit is named when one of its names is first asked for. */
export class Naming {
  readonly pkg: Package;
  readonly units: readonly Unit[];
  private readonly classPrefix: string | undefined;
  private readonly namedChoices: ReadonlyMap<string, Choice>;
  private readonly constructs = new Map<TypeId, string>();
  /** By the id of a path. A kind's id gives its props. */
  private readonly names = new Map<TypeId, string>();
  private readonly byKey: ReadonlyMap<string, Unit>;
  /** Names a unit, and gives the classes of its unions. */
  readonly choicesOf: (unit: Unit) => readonly NamedChoice[] = memoized((unit: Unit) => this.nameUnit(unit));

  constructor(pkg: Package, { classPrefix }: Cdk8sSettings) {
    this.pkg = pkg;
    this.classPrefix = classPrefix;
    this.namedChoices = namedChoices(pkg);
    this.units = unitsOf(pkg, this.namedChoices.size > 0);
    this.byKey = new Map(this.units.map((unit) => [unit.key, unit]));
  }

  unitOf(module: ModuleId): Unit {
    return lookUp(this.byKey, unitKey(lookUp(this.pkg.modules, module)));
  }

  resource(id: TypeId): string {
    this.choicesOf(this.unitOf(moduleOf(id)));
    return lookUp(this.constructs, id);
  }

  /** The type, the enum or the union at a path, or the props of a construct. */
  at(id: TypeId): string {
    this.choicesOf(this.unitOf(moduleOf(id)));
    return lookUp(this.names, id);
  }

  /** The class of a union in a field, with the unit that declares it. `field` is the id of any path to that field. */
  choice({ className }: Choice, field: TypeId): [name: string, unit: Unit] {
    return className
      ? [className, lookUp(this.byKey, KUBERNETES_UNIT)]
      : [this.at(field), this.unitOf(moduleOf(field))];
  }

  /** The id under which a shared type has an alias for the field `at`, or else its own. */
  aliasAt(id: TypeId, at: TypeId): TypeId {
    const type = this.pkg.types.get(id) ?? this.pkg.enums.get(id);
    return type?.sharedBy?.some((path) => path.id === at) ? at : id;
  }

  /** The built-in type that has the name which this one would have. */
  namesakeOf(type: ObjectType): ObjectType | undefined {
    const module = lookUp(this.pkg.modules, type.module);
    if (!type.yieldsName || !module.builtIn) return undefined;
    const name = typeName(builtInStem(type, module));
    return this.unitOf(type.module).types.find(({ id }) => this.at(id) === name);
  }

  publicNames(members: Members, prefixOf: (unit: Unit) => readonly string[]): PublicNames {
    return {
      pkg: this.pkg,
      prefixOf: (module) => prefixOf(this.unitOf(module)),
      resource: (id) => this.resource(id),
      // The name of a kind's props follows from that of its construct.
      type: (id) => (this.at(id) && this.constructs.has(id) ? undefined : this.at(id)),
      enum: (id) => this.at(id),
      members,
      values: constantsOf,
    };
  }

  private moduleOf({ module }: { module: ModuleId }): Module {
    return lookUp(this.pkg.modules, module);
  }

  /** The stems that a kind or a definition may have, the best first. The last tells it from its namesakes. */
  private stemsOf(named: Owner | EnumType): string[] {
    const module = this.moduleOf(named);
    const [own = ""] = named.path;
    if (module.chart) {
      const chart = module.version.replace(/[^A-Za-z\d]/g, "");
      return ["role" in named ? chart : named.id === valuesId(module.id) ? `${chart}Values` : own];
    }
    const plain = module.builtIn ? builtInStem(named, module) : own;
    const distinct = module.builtIn ? pascalWords(module.label) + plain : own + versionSuffix(module.version);
    return named.yieldsName ? [distinct] : [plain, distinct];
  }

  private nameUnit(unit: Unit): NamedChoice[] {
    const choices =
      unit.key === KUBERNETES_UNIT ? [...this.namedChoices].sort().map(([name, choice]) => ({ name, choice })) : [];
    const scope = new Scope([...RESERVED, ...choices.map(({ name }) => name)]);
    const held = this.holdLockedNames(unit, scope);
    const isKind = new Set(this.pkg.omitted.map(({ id }) => id));
    const kinds = [...unit.resources, ...unit.types.filter(({ id }) => isKind.has(id))];
    const definitions = [...unit.types, ...unit.enums].filter(({ id, path }) => path.length === 1 && !isKind.has(id));
    const roots = [
      ...kinds.map((kind) => this.nameRoot(kind, true, held, scope)),
      ...definitions.map((type) => this.nameRoot(type, false, held, scope)),
    ];

    const shareable = [...unit.types, ...unit.enums].filter(({ path }) => path.length > 1);
    const declaredAt = new Map(shareable.flatMap((type) => pathsOf(type).map(({ id }) => [id, type] as const)));
    const below = memoized((claimant: Claimant) => claimantsBelow(claimant, declaredAt));
    // Each kind and version has a queue of its own. A status is ours alone, so it comes last.
    const first = roots.flatMap((root) => [
      ...lastClaimants(
        [root],
        ({ name }) => name,
        (one) => below(one).filter(({ id }) => id !== `${root.id}/status`),
      ).values(),
    ]);
    const all = new Set([...first, ...roots]);
    // A Set visits what is added while it is iterated.
    for (const claimant of all) for (const child of below(claimant)) all.add(child);
    const inline = [...all].filter(({ id }) => !this.names.has(id));
    // A lock keeps an enum that no field has any longer.
    const unreached = new Map(declaredAt);
    for (const { id } of inline) unreached.delete(id);
    for (const [id, declared] of unreached)
      if (id !== ownPathId(declared.id))
        inline.push({ id, declared, name: typeName(pascalWords(declared.path.join(" "))) });

    for (const { id, pinnedName } of shareable) {
      if (pinnedName === undefined) continue;
      const isHeld = [...held].some(([other, name]) => name === pinnedName && !declaredAt.has(other));
      this.names.set(id, isHeld ? pinnedName : scope.claim(pinnedName, "Type"));
    }
    const keyOf = ({ id }: Claimant): TypeId => (declaredAt.has(ownPathId(id)) ? ownPathId(id) : id);
    const waiting: Claimant[] = [];
    for (const claimant of inline) {
      const name = held.get(claimant.id) ?? (scope.claimExactly([claimant.name]) ? claimant.name : undefined);
      if (name === undefined) waiting.push(claimant);
      else this.names.set(keyOf(claimant), name);
    }
    for (const claimant of waiting) this.names.set(keyOf(claimant), scope.claim(claimant.name, markerOf(claimant)));
    const own = inline.flatMap(({ id, declared }) =>
      "kind" in declared ? { name: lookUp(this.names, id), choice: declared } : [],
    );
    return [...choices, ...own];
  }

  /** Takes every name that the lock has for a unit, so that nothing new gets one, and returns them by id. */
  private holdLockedNames(unit: Unit, scope: Scope): Map<TypeId, string> {
    const tables = [...this.pkg.modules.values()].flatMap(
      (module) => (unitKey(module) === unit.key && module.names) || [],
    );
    const held = new Map<TypeId, string>();
    for (const section of ["resources", "types", "enums"] as const) {
      for (const [id, { names }] of tables.flatMap((table) => [...table[section]])) {
        const name = lockedName(names, "name") ?? "";
        if (!held.has(id) && scope.claimExactly(section === "resources" ? [name, `${name}Props`] : [name]))
          held.set(id, name);
      }
    }
    return held;
  }

  private nameRoot(
    named: Owner | EnumType,
    isKind: boolean,
    held: ReadonlyMap<TypeId, string>,
    scope: Scope,
  ): Claimant {
    const { builtIn, chart, version } = this.moduleOf(named);
    const classPrefix = isKind && !chart ? (this.classPrefix ?? (builtIn ? "Kube" : "")) : "";
    const claims = (name: string): string[] => (isKind ? [name, `${name}Props`] : [name]);
    const stems = this.stemsOf(named);
    const wishes = stems.map((stem) => typeName(classPrefix + stem));
    const [best = ""] = wishes;
    const name =
      held.get(named.id) ??
      wishes.find((wish) => !RESERVED.includes(best) && scope.claimExactly(claims(wish))) ??
      best + scope.claimFamily(isKind ? "Resource" : "Type", (suffix) => claims(best + suffix));
    if (isKind) this.constructs.set(named.id, name);
    this.names.set(named.id, isKind ? `${name}Props` : name);

    const stem =
      stems[wishes.indexOf(name)] ??
      (RESERVED.includes(best) ? stems[0] : undefined) ??
      name.replace(new RegExp(`^${classPrefix}`), "");
    const isValues = chart && named.id === valuesId(named.module);
    const prefix = isValues ? version : builtIn && "properties" in named ? definitionOf(named) : stem;
    return { id: named.id, name: lookUp(this.names, named.id), prefix, declared: named };
  }
}

function claimantsBelow(
  { id, name, prefix = name, declared }: Claimant,
  declaredAt: ReadonlyMap<TypeId, ObjectType | EnumType>,
): Claimant[] {
  if (!("properties" in declared)) return [];
  let start: string | undefined;
  return fieldsOf(declared).flatMap((property: Property): Claimant[] => {
    const { element, layers } = unwrap(property.type);
    if (element.kind === "primitive") return [];
    const path = childId(id, property.wireName);
    const inner = isChoice(element) ? !element.className && element : declaredAt.get(path);
    if (!inner) return [];
    if (property.definedAs) return [{ id: path, name: typeName(pascalWords(property.definedAs)), declared: inner }];
    start ??= inlinePrefix(prefix);
    return [{ id: path, name: inlineName(start, memberOf(declared, property), layers.length), declared: inner }];
  });
}

export const namingOf: (pkg: Package, settings: Cdk8sSettings) => Naming = weaklyMemoized(
  (pkg: Package, settings: Cdk8sSettings) => new Naming(pkg, settings),
);
