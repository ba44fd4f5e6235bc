import { lookUp } from "../common/collections.ts";
import type {
  ApiKind,
  Conventions,
  Module,
  ObjectType,
  Package,
  Property,
  Resource,
  TypeId,
} from "../model/ir/model.ts";
import { LIST_META, OBJECT_META, isListType, metadataType } from "../model/ir/types.ts";

export const KUBERNETES_CONVENTIONS: Conventions = {
  name: "crds",
  importName: "crds",
  summary: "Bindings of Kubernetes' kinds.",
  noun: "kind",
  showcase: "apps/v1:Deployment",
};

/** The built-in kinds that the server answers with but does not store, by group. */
const TRANSIENT_KINDS: ReadonlyMap<string, RegExp> = new Map([
  ["core", /^ComponentStatus(?:List)?$/],
  ["apps", /^Scale$/],
  ["autoscaling", /^Scale$/],
  ["extensions", /^Scale$/],
  ["policy", /^Eviction$/],
  ["authentication.k8s.io", /^(?:TokenRequest|\w+Review)$/],
  ["authorization.k8s.io", /^\w+Review$/],
]);

/** The API servers' own bookkeeping. */
const isInternal = (module: Module): boolean =>
  module.builtIn && /^(?:internal\.apiserver\.k8s\.io|apiserverinternal)$/.test(module.group);

/** Declares a resource for each type that is a stored kind or a list of one, or with `hasEveryKind` any kind with metadata. */
export function deriveResources(pkg: Package, hasEveryKind: boolean = false): Package {
  const types = new Map<TypeId, ObjectType>();
  const resources: Resource[] = [];
  for (const type of pkg.types.values()) {
    const module = lookUp(pkg.modules, type.module);
    if (isInternal(module) && !hasEveryKind) continue;
    const { apiKind } = type;
    const metadata = metadataType(type);
    if (
      !apiKind ||
      (metadata !== OBJECT_META && metadata !== LIST_META) ||
      (module.builtIn && !hasEveryKind && TRANSIENT_KINDS.get(module.group)?.test(apiKind.kind))
    ) {
      types.set(type.id, type);
      continue;
    }
    const properties = type.properties.map((property) => withConstant(property, apiKind));
    types.set(type.id, { ...type, properties });
    const role = isListType(type) ? "list" : "object";
    resources.push({
      ...type,
      role,
      selector: role === "object" ? `${type.module}/${apiKind.kind}` : undefined,
      token: "",
      properties: properties.map((property) => asResourceProperty(property, apiKind, module)),
      aliases: [],
    });
  }
  return { ...pkg, types, resources };
}

function withConstant(property: Property, apiKind: ApiKind): Property {
  const { wireName } = property;
  return wireName === "apiVersion" || wireName === "kind"
    ? { ...property, type: { kind: "constant", value: apiKind[wireName] } }
    : property;
}

/** Every input of a resource is also an output that is present. `status` is the server's, and may be absent. */
function asResourceProperty(property: Property, apiKind: ApiKind, module: Module): Property {
  if (property.wireName !== "status") {
    const secret =
      module.id === "core/v1" && apiKind.kind === "Secret" && /^(?:data|stringData)$/.test(property.wireName);
    return { ...property, output: "always", secret };
  }
  // A vendor's swagger often lists `status` as required, since its Go type is no pointer. The server fills it in.
  if (!module.builtIn && apiKind.statusIsInput === undefined && property.input === "required")
    return { ...property, input: "optional", requiredWithDefault: true };
  const isInput = apiKind.statusIsInput ?? property.input === "required";
  return isInput ? property : { ...property, input: "never", output: "maybe" };
}
