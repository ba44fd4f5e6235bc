import { asText, explain } from "../explain/index.ts";
import { resolveSdk } from "./flags.ts";
import type { CommandHandler } from "./terminal.ts";

const command: CommandHandler = async ([path = "", ...inputs], flags, run) => {
  const explanation = await explain(path, await resolveSdk(inputs, flags, run.reporter), run);
  return { exitCode: 0, output: asText(explanation, Math.min(process.stdout.columns || 100, 120)), data: explanation };
};

export default command;
