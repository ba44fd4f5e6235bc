import { diff } from "../diff/index.ts";
import { asMarkdown, asText } from "../diff/report.ts";
import { resolveSdk } from "./flags.ts";
import type { CommandHandler } from "./terminal.ts";

const command: CommandHandler = async ([old = "", now = ""], flags, run) => {
  const report = await diff(old, now, await resolveSdk([], flags, run.reporter), run);
  return {
    exitCode: report.bump === "major" ? 1 : 0,
    output: flags.markdown ? asMarkdown(report) : asText(report),
    data: report,
  };
};

export default command;
