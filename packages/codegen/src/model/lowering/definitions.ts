// Decides, for each definition of the OpenAPI documents, which kinds it is and which module it belongs to.
import { groupBy } from "../../common/collections.ts";
import { definitionName, kindId, referencesIn } from "../../schema/ir/nodes.ts";
import type { GroupVersionKind, KindSchema, SchemaDocument, SchemaNode } from "../../schema/ir/schema.ts";
import type { ModuleId } from "../ir/model.ts";
import { FIXED_MODULES, canonicalName, isBuiltInDefinition } from "./kubernetes-definitions.ts";
import type { TypeLocation } from "./type-location.ts";

export interface Definition {
  /** Its name as Kubernetes would spell it. */
  readonly name: string;
  readonly builtIn: boolean;
  readonly location: TypeLocation;
}

/** The kinds that one definition is in one document. */
export interface DefinedKinds {
  /** The kind that the definition's own type stands for. */
  readonly main: KindSchema;
  /** Further kinds with the same schema. Each gets a type of its own. */
  readonly others: readonly KindSchema[];
  /** Kinds that it lists, but that can't be created under that group and version. */
  readonly unusable: readonly KindSchema[];
}

const packageOf = (name: string): string => name.slice(0, Math.max(0, name.lastIndexOf(".")));
const shortNameOf = (name: string): string => name.slice(name.lastIndexOf(".") + 1);

export const moduleOfKind = ({ group, version }: GroupVersionKind): ModuleId => `${group || "core"}/${version}`;

/** The kinds of a document, by the name of their definition. */
export function kindsByDefinition({ kinds }: SchemaDocument): Map<string, DefinedKinds> {
  const defined = new Map<string, DefinedKinds>();
  for (const [given, listed] of groupBy(kinds, ({ definition = "" }) => definition)) {
    const name = canonicalName(given);
    const [main, ...rest] = listed.length > 1 ? byFit(name, listed) : listed;
    if (!main) continue;
    if (name.startsWith("io.k8s.apimachinery.")) {
      // Options and events list every group, and are no kind of any.
      if (rest.length === 0 || main.kind === "Status") defined.set(given, { main, others: [], unusable: [] });
      continue;
    }
    // A vendor can't add a kind to the core group, and lists Kubernetes' own types for what its subresources return.
    const isUsable = ({ group, scope }: KindSchema): boolean =>
      isBuiltInDefinition(name) ? scope !== "unknown" : group !== "";
    defined.set(given, { main, others: rest.filter(isUsable), unusable: rest.filter((kind) => !isUsable(kind)) });
  }
  return defined;
}

/** Sorts the distinct kinds by how well they fit the definition's name, best first. */
function byFit(name: string, kinds: readonly KindSchema[]): KindSchema[] {
  const labels = name.split(".");
  const fit = ({ group, version, kind }: KindSchema): number =>
    8 * Number(group !== "" || isBuiltInDefinition(name)) +
    4 * Number(kind === labels.at(-1)) +
    2 * Number(labels.includes(group.split(".")[0] || "core")) +
    Number(version === labels.at(-2));
  return [...new Map(kinds.map((kind) => [kindId(kind), kind])).values()].sort((a, b) => fit(b) - fit(a));
}

/** The module of a package that holds no kind: `com.example.shop.v1` is `shop.example.com/v1`. */
function guessModule(packageName: string): ModuleId {
  const labels = packageName.split(".").filter(Boolean);
  const version = labels.length > 1 ? labels.pop() : "v1";
  const group = isBuiltInDefinition(packageName) ? labels.at(-1) : labels.reverse().join(".");
  return `${group || "schemas"}/${version}`;
}

/** The definitions of all the documents. They are placed together, since only one of them may name a package's group. */
export class Definitions {
  private readonly schemas: ReadonlyMap<string, SchemaNode>;
  private readonly kindModules = new Map<string, ModuleId>();
  private readonly packageModules = new Map<string, Set<ModuleId>>();
  private readonly placed = new Map<string, Definition>();
  private readonly idOwners = new Map<string, string>();
  private userModules: Map<string, Set<ModuleId>> | undefined;

  constructor(schemas: ReadonlyMap<string, SchemaNode>, kinds: ReadonlyMap<string, DefinedKinds>) {
    this.schemas = schemas;
    kinds.forEach(({ main }, name) => this.kindModules.set(name, moduleOfKind(main)));
    for (const [name, module] of this.kindModules) addTo(this.packageModules, packageOf(canonicalName(name)), module);
    // A kind keeps its name if another definition wants it too.
    for (const name of this.kindModules.keys()) this.get(name);
  }

  get(given: string): Definition {
    let definition = this.placed.get(given);
    if (!definition) this.placed.set(given, (definition = this.place(given)));
    return definition;
  }

  private place(given: string): Definition {
    const name = canonicalName(given);
    const builtIn = isBuiltInDefinition(name);
    const module = this.moduleOf(given, packageOf(name));
    let shortName = shortNameOf(name);
    // Two packages can end up in one module, and their types must not merge.
    for (let count = 2; !builtIn && this.idOwners.has(`${module}:${shortName}`); count++)
      shortName = `${shortNameOf(name)}${count}`;
    const id = `${module}:${shortName}`;
    this.idOwners.set(id, given);
    return { name, builtIn, location: { module, id, path: [shortName] } };
  }

  private moduleOf(given: string, packageName: string): ModuleId {
    const known = (isBuiltInDefinition(packageName) && FIXED_MODULES.get(packageName)) || this.kindModules.get(given);
    if (known) return known;
    const [only, second] = this.packageModules.get(packageName) ?? [];
    if (!second) return only ?? guessModule(packageName);
    // Some vendors name a package just `v1`, for several groups. A type then goes with the kinds that use it.
    const [user, secondUser] = (this.userModules ??= this.findUserModules()).get(given) ?? [];
    return user && !secondUser ? user : `schemas/${shortNameOf(packageName) || "v1"}`;
  }

  /** For each definition, the modules of the kinds that reach it other than through another kind. */
  private findUserModules(): Map<string, Set<ModuleId>> {
    const users = new Map<string, Set<ModuleId>>();
    for (const [kind, module] of this.kindModules) {
      const reached = new Set([kind]);
      // A Set visits what is added while it is iterated.
      for (const name of reached) {
        addTo(users, name, module);
        const schema = this.schemas.get(name);
        for (const target of schema ? referencesIn(schema).map(definitionName) : [])
          if (target !== undefined && !this.kindModules.has(target)) reached.add(target);
      }
    }
    return users;
  }
}

function addTo(table: Map<string, Set<ModuleId>>, key: string, module: ModuleId): void {
  table.set(key, (table.get(key) ?? new Set<ModuleId>()).add(module));
}
