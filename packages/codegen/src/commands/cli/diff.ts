import { diff } from "../diff/index.ts";
import { asMarkdown, asText, exitCodeOf } from "../diff/report.ts";
import { resolveSdk } from "./flags.ts";
import type { CommandHandler } from "./terminal.ts";

const command: CommandHandler = async ([old = "", now = ""], flags, run) => {
  const report = await diff(
    { old, now, objects: flags.objects, values: flags.values as string[] | undefined },
    await resolveSdk([], flags, run.reporter),
    run,
  );
  return {
    exitCode: exitCodeOf(report),
    output: flags.markdown ? asMarkdown(report) : asText(report),
    data: report,
  };
};

export default command;
