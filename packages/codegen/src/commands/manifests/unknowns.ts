import { type JsonObject, isObject } from "../../common/document.ts";
import { UNKNOWN } from "../../validation/formats/unknown.ts";
import { VARIABLE } from "./deployments.ts";
import { type KubernetesObject, without } from "./objects.ts";
import { ENCRYPTED, isEncrypted } from "./sops.ts";

/** An object as far as it is known before Flux decrypts it, and with `hasVariables` fills those in. */
export function withUnknowns<T extends KubernetesObject>(object: T, hasVariables: boolean): T {
  const hasCiphertext = isEncrypted({ kind: object.kind, ...object.fields });
  if (!hasCiphertext && !hasVariables) return object;
  function masked(value: unknown): unknown {
    if (typeof value === "string")
      return (hasCiphertext && ENCRYPTED.test(value)) || (hasVariables && VARIABLE.test(value)) ? UNKNOWN : value;
    if (Array.isArray(value)) return value.map(masked);
    return isObject(value)
      ? Object.fromEntries(Object.entries(value).map(([key, item]) => [key, masked(item)]))
      : value;
  }
  return { ...object, fields: masked(hasCiphertext ? without(object.fields, ["sops"]) : object.fields) as JsonObject };
}
