// What OLD and NEW can be, besides the inputs that every command takes.
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { looksLikeUrl } from "../../diagnostics/credentials.ts";
import { failure } from "../../diagnostics/diagnostic.ts";
import type { Input } from "../../sources/inputs.ts";
import type { Network } from "../../sources/network/network.ts";

/** A comma inside a URL belongs to it, unless a URL or an existing file follows. */
function splitOperand(operand: string): string[] {
  const parts: string[] = [];
  for (const part of operand.split(",")) {
    const continuesUrl = looksLikeUrl(parts.at(-1) ?? "") && !/^[a-z]+:\/\/|^-$/i.test(part) && !existsSync(part);
    parts.push(continuesUrl ? `${parts.pop()},${part}` : part);
  }
  return parts;
}

/** An operand is one input, or several with commas between them. */
export async function operandInputs(operand: string, network: Network): Promise<Input[]> {
  const inputs: Input[] = [];
  for (const given of existsSync(operand) ? [operand] : splitOperand(operand)) {
    const [, scheme, name = "", query] = /^(git|kube):\/\/([^?]*)(?:\?(.*))?$/s.exec(given) ?? [];
    const parameter = (key: string): string | undefined => new URLSearchParams(query).get(key) ?? undefined;
    if (scheme === "git") {
      const path = parameter("path");
      if (!name || !path) throw failure("usage", `"${given}" needs a revision and a path, as in git://main?path=crds`);
      inputs.push({ name: given, sources: await (await import("../../sources/git.ts")).readRevision(name, path) });
    } else if (scheme === "kube") {
      const { readClusterCrd } = await import("../../sources/cluster/schemas.ts");
      inputs.push({ name: given, sources: [await readClusterCrd(name, parameter("context"), network)] });
    } else inputs.push(given.startsWith("file:///") ? fileURLToPath(given) : given.replace(/^file:\/\//, ""));
  }
  return inputs;
}
