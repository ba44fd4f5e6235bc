import { type Document, asObject, isObject } from "../../common/document.ts";
import type { Reporter } from "../../diagnostics/reporter.ts";

const ENCRYPTED = /^ENC\[AES256_GCM,data:/;

const holdsEncrypted = (value: unknown): boolean =>
  typeof value === "string"
    ? ENCRYPTED.test(value)
    : (isObject(value) || Array.isArray(value)) && Object.values(value).some(holdsEncrypted);

/** The cluster would get the ciphertext as the value. Only a SopsSecret is meant to, since its operator decrypts it. */
export function refuseEncrypted(documents: readonly Document[], reporter: Reporter): void {
  for (const { value, origin } of documents) {
    if (asObject(value)["kind"] === "SopsSecret" || !holdsEncrypted(value)) continue;
    if (!reporter.isFirst(`encrypted ${origin.file}`)) continue;
    const message =
      "this is encrypted with SOPS; give its plain text without saving it, as `sops --decrypt FILE | codegen … -`, to each command that reads it";
    reporter.report("encrypted-file", message, origin);
  }
}
