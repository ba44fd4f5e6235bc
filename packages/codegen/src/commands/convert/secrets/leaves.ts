// The scalars of an object, each with the key that it would have in a stack's config.
import { asObject, asText, isObject } from "../../../common/document.ts";
import { identityOf } from "../../manifests/identity.ts";
import { type KubernetesObject, isRelease } from "../../manifests/objects.ts";

export interface Leaf {
  readonly path: readonly (string | number)[];
  /** The path again, with its name in place of the index of a list's item, so that it outlasts a change of order. */
  readonly names: readonly string[];
  /** The `name` beside it, as a variable of the environment has. */
  readonly label: string | undefined;
  readonly value: string | number;
  /** It is the data of a Secret, which may be embedded in the object. */
  readonly isSecretData: boolean;
}

function itemNames(list: readonly unknown[]): string[] {
  const names = list.flatMap((item) => asText(asObject(item)["name"]) || []);
  return new Set(names).size === list.length ? names : list.map((_item, index) => String(index));
}

const SECRET_FIELDS: readonly string[] = ["data", "stringData"];

export function leavesOf({ apiVersion, kind, fields }: KubernetesObject): Leaf[] {
  const leaves: Leaf[] = [];
  function visit(
    value: unknown,
    path: Leaf["path"],
    names: Leaf["names"],
    isSecretData: boolean,
    label?: string,
  ): void {
    if (typeof value === "string" || typeof value === "number")
      leaves.push({ path, names, label, value, isSecretData });
    else if (Array.isArray(value))
      itemNames(value).forEach((name, index) => visit(value[index], [...path, index], [...names, name], isSecretData));
    else if (isObject(value)) {
      const isSecret = path.length === 0 ? apiVersion === "v1" && kind === "Secret" : value["kind"] === "Secret";
      for (const [key, item] of Object.entries(value))
        visit(
          item,
          [...path, key],
          [...names, key],
          isSecretData || (isSecret && SECRET_FIELDS.includes(key)),
          asText(value["name"]),
        );
    }
  }
  visit(fields, [], [], false);
  return leaves;
}

/** A config key can hold no colon, and one that needs no quotes is easier to type. */
const escaped = (text: string): string =>
  text.replace(/[^\w.-]/g, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0")}`);

/** As in `shop/Secret/db/stringData/password`. A namespace has no capital and a kind has, so no two values share a key. */
export function configKey(object: KubernetesObject, names: readonly string[], hasNamespace = true): string {
  const { apiVersion, kind, namespace, name, prefix } = identityOf(object);
  const group = isRelease(object) ? "" : apiVersion.replace(/\/?[^/]*$/, "");
  const owner = [...(namespace && hasNamespace ? [namespace] : []), group ? `${kind}.${group}` : kind];
  return [...owner, name ?? `${prefix}-`, ...names].map(escaped).join("/");
}
