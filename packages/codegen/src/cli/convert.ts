import { convert } from "../convert/index.ts";
import { writeTrees } from "../output/write.ts";
import { formatted } from "../render.ts";
import { TARGETS } from "../targets/index.ts";
import { resolveOptions } from "./flags.ts";
import { type CommandHandler, count } from "./terminal.ts";

const command: CommandHandler = async (manifests, flags, reporter, onProgress) => {
  const options = { ...(await resolveOptions(flags.schema ?? [], flags, reporter)), onProgress };
  const folder = flags.out;
  const { language, objects, inputs, program, project } = await convert(
    manifests,
    options,
    folder !== undefined,
    reporter,
  );
  if (folder === undefined) return { exitCode: 0, output: program.text, data: { objects, program: program.text } };

  const outputs = await writeTrees(
    [{ folder, inputs, files: formatted(project, folder, options.format ?? false) }],
    reporter,
    onProgress,
  );
  const next = `cd ${folder} && ${TARGETS[language].nextInProject}`;
  return {
    exitCode: 0,
    summary: `${folder}: ${count(objects, "object")} in ${program.path}\n  next: ${next}\n`,
    data: { objects, outputs },
  };
};

export default command;
