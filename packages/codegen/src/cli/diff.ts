import { diff } from "../diff/index.ts";
import { asMarkdown, asText } from "../diff/report.ts";
import { resolveOptions } from "./flags.ts";
import type { CommandHandler } from "./terminal.ts";

const command: CommandHandler = async ([old = "", now = ""], flags, reporter, onProgress) => {
  const report = await diff(old, now, { ...(await resolveOptions([], flags, reporter)), onProgress }, reporter);
  return {
    exitCode: report.bump === "major" ? 1 : 0,
    output: flags.markdown ? asMarkdown(report) : asText(report),
    data: report,
  };
};

export default command;
