import type { Reporter } from "../diagnostics/reporter.ts";
import { asObject } from "../ir/document.ts";
import { within } from "../ir/types.ts";
import { type KubernetesObject, groupKind, valueAt } from "./objects.ts";

/** A shorter value is in other texts by chance. */
const MIN_SECRET_LENGTH = 6;

const ADVICE = "move it to Pulumi's secret config before you commit";
const HOLDS_SECRET = /kind\\*"?: *\\*"?Secret\b/;
const HOLDS_DATA = /\b(?:data|stringData)\\*"?:/;

/** Each value of a Secret, both in clear and in base64. */
function valuesOf({ fields }: KubernetesObject): string[] {
  const texts = (key: string): string[] => Object.values(asObject(fields[key])).map(String);
  const clear = [...texts("stringData"), ...texts("data").map((text) => Buffer.from(text, "base64").toString())];
  return clear
    .filter(({ length }) => length >= MIN_SECRET_LENGTH)
    .flatMap((text) => [text.trim(), Buffer.from(text).toString("base64")]);
}

/** Warns wherever the program will hold a Secret's value. Deployment tools copy whole objects into annotations. */
export function warnOfSecrets(objects: readonly KubernetesObject[], reporter: Reporter): void {
  const isSecret = (object: KubernetesObject): boolean => groupKind(object) === "Secret";
  const values = [...new Set(objects.filter(isSecret).flatMap(valuesOf))].filter(Boolean);
  for (const object of objects) {
    for (const key of isSecret(object) ? ["data", "stringData"] : []) {
      if (Object.keys(asObject(object.fields[key])).length > 0)
        reporter.report(
          "secret-in-source",
          `the Secret's ${key} is now in the program's source; ${ADVICE}`,
          within(object.origin, key),
        );
    }
    for (const [key, text] of Object.entries(asObject(valueAt(object.fields, "metadata", "annotations")))) {
      if (typeof text !== "string") continue;
      // "H4sI" starts gzip data in base64.
      const isCopy = isSecret(object)
        ? HOLDS_DATA.test(text) || text.startsWith("H4sI")
        : HOLDS_SECRET.test(text) && HOLDS_DATA.test(text);
      if (isCopy || values.some((value) => text.includes(value))) {
        const message = `the annotation "${key}" holds a Secret's value, which is now in the program's source; remove it, or ${ADVICE}`;
        reporter.report("secret-in-source", message, within(object.origin, "metadata", "annotations", key));
      }
    }
  }
}
