import { convert } from "../convert/index.ts";
import { failure } from "../diagnostics/diagnostic.ts";
import { planInTurn } from "../output/stage.ts";
import { writeTrees } from "../output/write.ts";
import { TARGETS } from "../targets/index.ts";
import { threadCount } from "../threads/pool.ts";
import { resolveOptions } from "./flags.ts";
import { type CommandHandler, count } from "./terminal.ts";

const command: CommandHandler = async (manifests, flags, reporter, onProgress) => {
  const { out: folder, adopt, namespace, strict, values } = flags;
  if (namespace !== undefined && !adopt) throw failure("usage", "--namespace reads live objects, so it needs --adopt");
  if (manifests.length === 0 && namespace === undefined)
    throw failure("usage", "convert needs manifests, or --adopt with --namespace");
  // The cluster that has the objects has their schemas too.
  const cluster = flags.cluster ?? (namespace === undefined ? undefined : true);
  const settings = await resolveOptions(flags.schema ?? [], { ...flags, cluster }, reporter);
  const options = { ...settings, folder, adopt, namespace, strict, values, onProgress };
  const { language, objects, inputs, program, project } = await convert(manifests, options, reporter);
  if (folder === undefined) return { exitCode: 0, output: program.text, data: { objects, program: program.text } };

  const outputs = await writeTrees([{ folder, inputs, files: project() }], reporter, onProgress, (trees, stagingOf) =>
    planInTurn(trees, stagingOf, threadCount() > 1),
  );
  const next = `cd ${folder} && ${TARGETS[language].nextInProject}`;
  return {
    exitCode: 0,
    summary: `${folder}: ${count(objects, "object")}, from ${program.path}\n  next: ${next}\n`,
    data: { objects, outputs },
  };
};

export default command;
