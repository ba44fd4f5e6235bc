// Which objects of a program need which others to exist first.
import { groupBy } from "../../common/collections.ts";
import { type JsonObject, asObject, asText, isObject, valueAt } from "../../common/document.ts";
import { CRD, type KubernetesObject, groupKind, metadataText, objectsAt } from "../manifests/objects.ts";

/** A kind, a name, and a namespace if that is not the object's own. */
type Need = readonly [kind: string, name: unknown, namespace?: unknown];

const RBAC = "rbac.authorization.k8s.io/";
const TOKEN_ANNOTATION = "kubernetes.io/service-account.name";

/** The fields of a pod that name another object, wherever they are. Custom kinds embed the same ones. */
const POD_REFERENCES: ReadonlyMap<string, string> = new Map([
  ...["configMap", "configMapRef", "configMapKeyRef"].map((key) => [key, "ConfigMap"] as const),
  ...["secret", "secretRef", "secretKeyRef", "imagePullSecrets", "secretName"].map((key) => [key, "Secret"] as const),
  ...["serviceAccountName", "serviceAccount"].map((key) => [key, "ServiceAccount"] as const),
  ["priorityClassName", "scheduling.k8s.io/PriorityClass"],
]);

function referencesIn(value: unknown): Need[] {
  if (Array.isArray(value)) return value.flatMap(referencesIn);
  return Object.entries(asObject(value)).flatMap(([key, item]) => {
    const kind = POD_REFERENCES.get(key);
    const named = kind
      ? [item].flat().map((one): Need => (isObject(one) ? [kind, one["name"], one["namespace"]] : [kind, one]))
      : [];
    return [...named, ...referencesIn(item)];
  });
}

function bindingNeeds(fields: JsonObject): Need[] {
  const accounts = objectsAt(fields, "subjects").filter(({ kind }) => kind === "ServiceAccount");
  return [
    [RBAC + String(valueAt(fields, "roleRef", "kind")), valueAt(fields, "roleRef", "name")],
    ...accounts.map(({ name, namespace }): Need => ["ServiceAccount", name, namespace]),
  ];
}

/** What these refer to never refers back, so the dependencies have no cycle. */
function needsOf(object: KubernetesObject): Need[] {
  const kind = groupKind(object);
  if (kind === CRD || kind === "Namespace") return [];
  return [
    ["Namespace", metadataText(object, "namespace")],
    [CRD, kind],
    ...(kind === "Secret" ? [["ServiceAccount", metadataText(object, "annotations", TOKEN_ANNOTATION)] as const] : []),
    ...(kind.startsWith(RBAC) ? bindingNeeds(object.fields) : referencesIn(object.fields["spec"])),
  ];
}

function provision(object: KubernetesObject): string {
  const { group, names } = asObject(object.fields["spec"]);
  const name =
    groupKind(object) === CRD ? `${String(group)}/${String(valueAt(names, "kind"))}` : metadataText(object, "name");
  return `${groupKind(object)} ${name}`;
}

export type Dependencies = ReadonlyMap<KubernetesObject, readonly KubernetesObject[]>;

export function findDependencies(objects: readonly KubernetesObject[]): Dependencies {
  const providers = groupBy(objects, (object) => `${provision(object)} ${metadataText(object, "namespace") ?? ""}`);
  return new Map(
    objects.map((object) => {
      const found = needsOf(object).flatMap(([kind, name, namespace]) => {
        if (typeof name !== "string") return [];
        // An object that names no namespace goes to the provider's, which may be the one that is meant.
        const places = [asText(namespace) ?? metadataText(object, "namespace") ?? "", ""];
        return places.map((place) => providers.get(`${kind} ${name} ${place}`)).find(Boolean) ?? [];
      });
      return [object, [...new Set(found)]];
    }),
  );
}

/** Keeps the order of the items, but for putting what one needs before it. A cycle is broken where it closes. */
export function neededFirst<T>(items: readonly T[], needs: (item: T) => Iterable<T>): T[] {
  const [entered, ordered] = [new Set<T>(), [] as T[]];
  function visit(item: T): void {
    if (entered.has(item)) return;
    entered.add(item);
    for (const needed of needs(item)) visit(needed);
    ordered.push(item);
  }
  items.forEach(visit);
  return ordered;
}
