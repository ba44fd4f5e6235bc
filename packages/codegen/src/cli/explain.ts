import { asText, explain } from "../explain/index.ts";
import { resolveOptions } from "./flags.ts";
import type { CommandHandler } from "./terminal.ts";

const command: CommandHandler = async ([path = "", ...inputs], flags, reporter, onProgress) => {
  const explanation = await explain(path, { ...(await resolveOptions(inputs, flags, reporter)), onProgress }, reporter);
  return { exitCode: 0, output: asText(explanation, Math.min(process.stdout.columns || 100, 120)), data: explanation };
};

export default command;
