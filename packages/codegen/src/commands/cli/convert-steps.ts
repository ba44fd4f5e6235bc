// The commands that a user runs after `convert`.
import { readdirSync, statSync } from "node:fs";
import { relative } from "node:path";
import type { Conversion } from "../convert/index.ts";
import type { Flags } from "./flags.ts";

const shellWord = (text: string): string =>
  /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;

/** A pipe can't be read again, and a URL may hold a token. So the user has to give those once more. */
function inputFrom(folder: string, input: string, placeholder: string): string {
  const stats = /^[a-z]{2,}:/i.test(input) ? undefined : statSync(input, { throwIfNoEntry: false });
  if (!stats?.isFile() && !stats?.isDirectory()) return placeholder;
  return shellWord((relative(folder, input) || ".").replace(/^-/, "./-"));
}

/** As it is typed in `folder`. */
export function loadSecretsCommand(manifests: readonly string[], flags: Flags, folder: string): string {
  const { values, schema = [], namespace, cluster, out } = flags;
  // A project's record names its chart.
  const chart =
    out === undefined && schema.length > 0 ? ["--schema", ...schema.map((one) => inputFrom(folder, one, "CHART"))] : [];
  return [
    "codegen load-secrets",
    ...new Set(manifests.map((manifest) => inputFrom(folder, manifest, "MANIFESTS"))),
    ...(values ? ["--values", ...chart] : []),
    ...(namespace === undefined ? [] : ["--namespace", namespace, ...contextFlag(cluster)]),
  ].join(" ");
}

const contextFlag = (cluster: Flags["cluster"]): string[] =>
  typeof cluster === "string" ? [`--cluster=${shellWord(cluster)}`] : [];

export function nextSteps(
  { descriptor, objects }: Conversion,
  folder: string,
  manifests: readonly string[],
  flags: Flags,
  isNew: boolean,
): string {
  const own = (descriptor.nextInProject ?? "").split(" && ");
  const hasSecrets = objects.some(({ secrets }) => secrets);
  const hasStack = readdirSync(folder).some((name) => /^Pulumi\..+\.ya?ml$/.test(name));
  // The objects were read from this context, so Pulumi must not use the current one.
  const context = flags.adopt && typeof flags.cluster === "string" ? flags.cluster : undefined;
  return [
    `cd ${shellWord(folder.replace(/^-/, "./-"))}`,
    ...own.slice(0, -1),
    ...(!hasStack && (isNew || hasSecrets || context) ? ["pulumi stack init dev"] : []),
    ...(context ? [`pulumi config set kubernetes:context ${shellWord(context)}`] : []),
    ...(hasSecrets ? [loadSecretsCommand(manifests, flags, folder)] : []),
    ...(flags.adopt ? [["codegen take-over", ...contextFlag(flags.cluster)].join(" ")] : []),
    ...own.slice(-1),
  ].join(" && ");
}
