import { failure } from "../../diagnostics/diagnostic.ts";
import { validateManifests } from "../validate/index.ts";
import { sarifOf } from "../validate/sarif.ts";
import { resolveSdks } from "./flags.ts";
import { type CommandHandler, count } from "./terminal.ts";

const command: CommandHandler = async (manifests, flags, run) => {
  const { schema = [], old, waive, skip, sarif, json, values } = flags;
  if (manifests.length === 0) throw failure("usage", "validate needs manifests, which go before --schema and --old");
  if (sarif && json) throw failure("usage", "choose one of --sarif and --json");
  const settings = await resolveSdks(schema, flags, run.reporter);
  const { diagnostics, ...counts } = await validateManifests(
    { manifests, old, waive, skip, values: Boolean(values) },
    settings,
    run,
  );
  const { valid, invalid, unjudged, waived } = counts;
  const verdicts = Object.entries(counts).flatMap(([verdict, amount]) => (amount > 0 ? `${amount} ${verdict}` : []));
  const summary = `${count(valid + invalid + unjudged + waived, "object")}: ${verdicts.join(", ") || "nothing to judge"}\n`;
  return {
    exitCode: unjudged > 0 ? 2 : invalid > 0 ? 1 : 0,
    ...(sarif ? { output: sarifOf(diagnostics) } : { summary }),
    data: counts,
    diagnostics,
  };
};

export default command;
