// The commands that a user runs after `convert`.
import { readdirSync, statSync } from "node:fs";
import { relative } from "node:path";
import type { Conversion } from "../convert/options.ts";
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
  const { values, schema = [], namespace, cluster, out, skip, environment, run } = flags;
  // A project's record names its chart.
  const chart =
    out === undefined && schema.length > 0 ? ["--schema", ...schema.map((one) => inputFrom(folder, one, "CHART"))] : [];
  return [
    "codegen load-secrets",
    ...new Set(manifests.map((manifest) => inputFrom(folder, manifest, "MANIFESTS"))),
    ...(values ? ["--values", ...chart] : []),
    ...(namespace === undefined ? [] : ["--namespace", namespace, ...contextFlag(cluster)]),
    ...Object.entries({ skip: skip?.join(), environment, run }).flatMap(([flag, value]) =>
      value ? `--${flag} ${shellWord(value)}` : [],
    ),
  ].join(" ");
}

const contextFlag = (cluster: Flags["cluster"]): string[] =>
  typeof cluster === "string" ? [`--cluster=${shellWord(cluster)}`] : [];

const changeTo = (folder: string): string => `cd ${shellWord(folder.replace(/^-/, "./-"))}`;

/** The last command synthesizes, and needs the secrets in its environment. */
export function nextStepsForCdk8s(
  { descriptor, objects }: Conversion,
  folder: string,
  manifests: readonly string[],
  flags: Flags,
): string {
  const steps = (descriptor.nextInProject ?? "").split(" && ");
  const run = steps.pop() ?? "";
  const hasSecrets = objects.some(({ secrets }) => secrets);
  return [changeTo(folder), ...steps, hasSecrets ? loadSecretsCommand(manifests, { ...flags, run }, folder) : run].join(
    " && ",
  );
}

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
    changeTo(folder),
    ...own.slice(0, -1),
    ...(!hasStack && (isNew || hasSecrets || context) ? ["pulumi stack init dev"] : []),
    ...(context ? [`pulumi config set kubernetes:context ${shellWord(context)}`] : []),
    ...(hasSecrets ? [loadSecretsCommand(manifests, flags, folder)] : []),
    ...(flags.adopt ? [["codegen take-over", ...contextFlag(flags.cluster)].join(" ")] : []),
    ...own.slice(-1),
  ].join(" && ");
}
