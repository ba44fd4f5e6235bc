import { mapValues, memoized } from "../../../common/collections.ts";
import type { Reporter } from "../../../diagnostics/reporter.ts";
import { isRewrittenByProvider, translatedKey } from "../../../kubernetes/pulumi/keys.ts";
import type { ObjectType, Package, Resource } from "../../../model/ir/model.ts";

/** Marks a value as a secret, an asset or a resource reference on Pulumi's wire. */
const SIGNATURE_KEY = "4dabf18193072939515e22adb298388d";

/** Why Pulumi can't send a field under this name, if it can't. */
export function whyNotSent(wireName: string, topLevel: boolean): string | undefined {
  if (topLevel && (wireName === "id" || wireName === "urn"))
    return `the Pulumi runtimes reserve a resource's "${wireName}"`;
  if (
    topLevel &&
    (wireName.trim() === "" || wireName.startsWith("__") || /^(?:hasOwnProperty|getProvider)$/.test(wireName))
  ) {
    return "the Pulumi runtimes reserve that name on a resource";
  }
  if (wireName === SIGNATURE_KEY) return "Pulumi reserves that key for its own values";
  if (wireName === "__proto__") return "Pulumi's Node runtime loses that key";
  if (isRewrittenByProvider(wireName)) return `the provider renames it to "${wireName.replaceAll("_", "-")}"`;
  return undefined;
}

function whyNotRead(wireName: string): string | undefined {
  if (wireName.startsWith("__")) return "Pulumi treats keys that start with two underscores as its own";
  if (wireName.trim() === "") return "the Go and Java runtimes take a blank name for none";
  if (wireName.includes(",")) return "the Go runtime ends a name at a comma";
  return undefined;
}

/**
 * Leaves out the fields that Pulumi can't send, and warns of those and of the ones that it can't read back. A field that
 * the provider takes under another key gets that key.
 */
export function withSendableFields(pkg: Package, reporter: Reporter): Package {
  const isSuspect = memoized((wireName: string) =>
    Boolean(whyNotSent(wireName, true) ?? whyNotRead(wireName) ?? translatedKey(wireName)),
  );
  function check<T extends ObjectType | Resource>(owner: T): T {
    if (!owner.properties.some(({ wireName }) => isSuspect(wireName))) return owner;
    const properties = owner.properties.filter(({ wireName, origin }) => {
      const notSent = whyNotSent(wireName, owner.apiKind !== undefined);
      const notRead = whyNotRead(wireName);
      if (notSent ?? notRead) {
        const field = `the field "${wireName}" of ${owner.module}/${owner.path.join(".")}`;
        reporter.report(
          "not-carried",
          notSent ? `${field} is left out: ${notSent}` : `${field} is sent, but may not read back: ${notRead}`,
          origin,
        );
      }
      return notSent === undefined;
    });
    return { ...owner, properties: properties.map((one) => ({ ...one, key: translatedKey(one.wireName) })) };
  }
  return { ...pkg, resources: pkg.resources.map(check), types: mapValues(pkg.types, check) };
}
