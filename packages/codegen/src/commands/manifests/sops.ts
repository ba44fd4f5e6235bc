import { type Document, asObject, isObject } from "../../common/document.ts";
import type { Reporter } from "../../diagnostics/reporter.ts";

export const ENCRYPTED: RegExp = /^ENC\[AES256_GCM,data:/;

const holdsEncrypted = (value: unknown): boolean =>
  typeof value === "string"
    ? ENCRYPTED.test(value)
    : (isObject(value) || Array.isArray(value)) && Object.values(value).some(holdsEncrypted);

/** A SopsSecret is meant to reach the cluster as it is, since its operator decrypts it. */
export const isEncrypted = (object: unknown): boolean =>
  asObject(object)["kind"] !== "SopsSecret" && holdsEncrypted(object);

/** The cluster would get the ciphertext as the value. */
export function refuseEncrypted(documents: readonly Document[], reporter: Reporter): void {
  for (const { value, origin } of documents) {
    if (!isEncrypted(value)) continue;
    if (!reporter.isFirst(`encrypted ${origin.file}`)) continue;
    const message =
      "this is encrypted with SOPS; give its plain text without saving it, as `sops --decrypt FILE | codegen … -`, to each command that reads it";
    reporter.report("encrypted-file", message, origin);
  }
}
