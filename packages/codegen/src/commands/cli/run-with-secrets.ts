// `load-secrets --run`: gives a cdk8s program its secrets through the environment, so that they are written to no file.
import { spawnSync } from "node:child_process";
import { failure } from "../../diagnostics/diagnostic.ts";
import { secretVariables } from "../convert/cdk8s/secrets.ts";
import { readInputsOf } from "../convert/inputs.ts";
import { readRecord } from "../convert/project/record.ts";
import { findSecrets } from "../convert/secrets/find.ts";
import { resolveSdk } from "./flags.ts";
import type { CommandHandler } from "./terminal.ts";

const command: CommandHandler = async (paths, flags, run) => {
  const { values, skip, schema = [], timeout } = flags;
  // Only a chart says which of its values are secret.
  const settings = values ? await resolveSdk(schema, { timeout }, run.reporter) : { languages: [], timeout };
  const options = { ...settings, skip, values: Boolean(values), acceptLoss: true, takesEncrypted: !values };
  const { manifests, objects: given, chart, release } = await readInputsOf(paths, options, run);
  const objects = release ? [release] : given;
  const found = [
    ...secretVariables(objects, findSecrets(objects, chart?.secretPaths ?? []), manifests.placeOf).values(),
  ].flat();
  const wanted = readRecord(".")?.objects.flatMap(({ secrets = [] }) => secrets);
  const variables = Object.fromEntries(
    found.flatMap(({ variable, value }) => (wanted?.includes(variable) === false ? [] : [[variable, String(value)]])),
  );
  const unset = wanted?.filter((name) => !(name in variables) && process.env[name] === undefined) ?? [];
  if (unset.length > 0)
    throw failure(
      "secrets-failed",
      `the program reads these, and neither the manifests nor the environment has them:\n  ${unset.join("\n  ")}`,
    );
  const unfit = Object.keys(variables).find((name) => variables[name]?.includes("\0"));
  if (unfit)
    throw failure(
      "secrets-failed",
      `${unfit} would hold a zero byte, which no variable can; give it in base64, under data`,
    );
  const { status, error } = spawnSync(flags.run ?? "", {
    shell: true,
    stdio: "inherit",
    env: { ...process.env, ...variables },
  });
  if (status !== 0)
    throw failure("secrets-failed", error ? `the command can't be started: ${error.message}` : "the command failed");
  return { exitCode: 0, data: { set: Object.keys(variables), unset } };
};

export default command;
