// The field managers of a live object: those that wrote it for its user, and the controllers.
import { type JsonObject, asObject, valueAt } from "../../../common/document.ts";
import { type KubernetesObject, objectsAt } from "../../manifests/objects.ts";
import { LAST_APPLIED } from "../../manifests/prepare.ts";

/** One entry of `managedFields`. */
export interface Manager {
  readonly name: string;
  /** It applied server-side, so it owns only what it sent. Otherwise it owns the server's defaults too. */
  readonly isApply: boolean;
  readonly subresource: unknown;
  readonly fields: JsonObject;
}

/** The tools that install whole objects. */
const INSTALLER =
  /^(?:kubectl(?:-(?:client-side-apply|create|expose|replace|run|autoscale))?|helm|before-first-apply|pulumi-.*|(?:kustomize|helm)-controller|argocd-(?:application-)?controller|kapp|Terraform|HashiCorp)$/;
/** The tools with which a person changes an object. */
const EDITOR = /^(?:kubectl.*|oc|k9s|Mozilla)$/;
const CONTROLLER =
  /controller|operator|manager|injector|scheduler|kubelet|agent|discovery|server$|webhook|secrets|^k3s$/i;

export const isUsersTool = (name: string): boolean => INSTALLER.test(name) || EDITOR.test(name);

export function managerOf({ manager, operation, subresource, fieldsV1 }: JsonObject): Manager {
  return { name: String(manager), isApply: operation === "Apply", subresource, fields: asObject(fieldsV1) };
}

export interface Ownership {
  readonly users: readonly Manager[];
  readonly controllers: readonly Manager[];
  /** The unknown tool that is taken for the object's installer. */
  readonly guessed?: string | undefined;
}

const sizeOf = ({ fields }: Manager): number => JSON.stringify(fields).length;

/** `trusted` are the managers that the user calls their own. The result is unset if the object has no `managedFields`. */
export function ownershipOf(object: KubernetesObject, trusted: readonly string[]): Ownership | undefined {
  const all = objectsAt(object.fields, "metadata", "managedFields").map(managerOf);
  if (all.length === 0) return undefined;
  const managers = all.filter(({ subresource }) => subresource !== "status");
  const writers = managers.filter(({ subresource }) => !subresource);
  const installers = writers.filter(
    ({ name, fields }) =>
      INSTALLER.test(name) ||
      trusted.includes(name) ||
      valueAt(fields, "f:metadata", "f:annotations", `f:${LAST_APPLIED}`) !== undefined,
  );
  // Where no known tool installed the object, whoever wrote most of it did, unless that looks like a controller.
  const guessed = installers.length === 0 ? writers.toSorted((a, b) => sizeOf(b) - sizeOf(a))[0] : undefined;
  if (guessed) {
    const hasOwner = objectsAt(object.fields, "metadata", "ownerReferences").length > 0;
    if (hasOwner || CONTROLLER.test(guessed.name)) return { users: [], controllers: [guessed] };
    installers.push(guessed);
  }
  const isUsers = ({ name }: Manager): boolean => isUsersTool(name) || installers.some((one) => one.name === name);
  return {
    users: managers.filter(isUsers),
    controllers: managers.filter((manager) => !isUsers(manager)),
    guessed: guessed?.name,
  };
}
