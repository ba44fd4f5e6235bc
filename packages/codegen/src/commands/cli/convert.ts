import { existsSync } from "node:fs";
import { isAbsolute, join, relative, resolve, sep } from "node:path";
import { failure } from "../../diagnostics/diagnostic.ts";
import type { Reporter } from "../../diagnostics/reporter.ts";
import { convert } from "../convert/index.ts";
import type { ConvertOptions } from "../convert/options.ts";
import { CONFIG_FILE, dataFolderOf } from "../convert/project/config.ts";
import { UPSERT_KEY } from "../convert/project/pulumi-yaml.ts";
import { type ProjectRecord, partsOf, readRecord } from "../convert/project/record.ts";
import { writeProject } from "../convert/project/write.ts";
import { loadSecretsCommand, nextSteps } from "./convert-steps.ts";
import { type Flags, resolveSdk } from "./flags.ts";
import { type CommandHandler, count } from "./terminal.ts";

/** The parts of a project share one SDK, so a run starts from the project's own config, and its flags add to that. */
async function projectOptions(
  folder: string,
  record: ProjectRecord | undefined,
  flags: Flags,
  reporter: Reporter,
): Promise<ConvertOptions> {
  const config = join(folder, CONFIG_FILE);
  if (!existsSync(config)) throw failure("usage", `there is no project to add to: ${config} is missing`);
  const { schema = [], kubeVersion = [], cluster, lang, ...rest } = flags;
  const own = await resolveSdk([], { ...rest, config, out: undefined }, reporter);
  if (lang && lang.join() !== own.languages.join())
    throw failure(
      "usage",
      `the project is in ${own.languages.join()}, and all its parts must be; convert into another folder`,
    );
  // This run writes its part's CRDs anew.
  const replaced = resolve(folder, dataFolderOf(flags.add));
  const inputs = (own.inputs ?? []).filter(
    (input) => typeof input !== "string" || !resolve(input).startsWith(replaced + sep),
  );
  const known = new Set(inputs.map((input) => typeof input === "string" && resolve(input)));
  return {
    ...own,
    inputs: [...inputs, ...schema.filter((input) => !known.has(resolve(input)))],
    kubeVersions: [...new Set([...(own.kubeVersions ?? []), ...kubeVersion])],
    cluster: cluster === true ? own.cluster || true : (cluster ?? own.cluster),
    extendsSdk: record?.objects.filter(({ part }) => part === flags.add) ?? [],
  };
}

const command: CommandHandler = async (manifests, typed, run) => {
  const { reporter, onProgress, threads } = run;
  const { out: folder, add: part, force = false, adopt, namespace, strict, acceptLoss, values } = typed;
  if (namespace !== undefined && !adopt) throw failure("usage", "--namespace reads live objects, so it needs --adopt");
  if (manifests.length === 0 && namespace === undefined)
    throw failure("usage", "convert needs manifests, or --adopt with --namespace");
  if (part !== undefined && folder === undefined)
    throw failure("usage", "--add needs the project's folder, as --out DIR");
  // The cluster that has the objects has their schemas too.
  const flags = { ...typed, cluster: typed.cluster ?? (namespace === undefined ? undefined : true) };
  const record = folder === undefined ? undefined : readRecord(folder);
  const settings =
    folder !== undefined && (part !== undefined || partsOf(record?.objects ?? []).length > 0)
      ? await projectOptions(folder, record, flags, reporter)
      : await resolveSdk(flags.schema ?? [], flags, reporter);
  // A project finds its schemas and its chart from its own folder, wherever it is checked out.
  const inputs = settings.inputs?.map((input) =>
    folder !== undefined && typeof input === "string" && isAbsolute(input) ? relative(".", input) || "." : input,
  );
  const own = {
    folder,
    part,
    force,
    adopt,
    namespace,
    ownManagers: flags.ownManager,
    strict,
    acceptLoss,
    values: Boolean(values),
  };
  const conversion = await convert(manifests, { ...settings, ...own, inputs }, record, run);
  const { objects, program, project } = conversion;
  const secrets = objects.flatMap((object) => object.secrets ?? []);
  if (!project) {
    if (secrets.length > 0) {
      const message = `the program reads ${count(secrets.length, "secret")} from the stack's config; in its project, run: ${loadSecretsCommand(manifests, typed, ".")}`;
      reporter.report("unset-secret", message);
    }
    return { exitCode: 0, output: program.text, data: { objects: objects.length, program: program.text, secrets } };
  }

  const outputs = await writeProject(project, { force, hasSpareCore: threads > 1, reporter, onProgress });
  const next = nextSteps(
    conversion,
    project.folder,
    manifests,
    typed,
    outputs[0]?.added.includes("Pulumi.yaml") ?? false,
  );
  const isManaged = reporter.findings.some(({ diagnostic }) => diagnostic.code === "still-managed");
  const upserts = project.own.some(({ path, text }) => path === "Pulumi.yaml" && text.includes(UPSERT_KEY));
  const steps = [
    ...(isManaged ? ["first: read the hand-over in the still-managed warning"] : []),
    `next: ${next}`,
    ...(upserts
      ? [`then: remove ${UPSERT_KEY} from Pulumi.yaml, since with it, renaming a resource deletes its object`]
      : []),
  ];
  return {
    exitCode: 0,
    summary: `${folder}: ${count(objects.length, "object")}, from ${program.path}\n${steps.map((step) => `  ${step}\n`).join("")}`,
    data: { objects: objects.length, outputs, secrets, next },
  };
};

export default command;
