import { loadPackage } from "../../driver/pipeline.ts";
import { reportOf } from "../../model/passes/core-types.ts";
import { selectorOf } from "../../model/passes/select.ts";
import { resolveSdk } from "./flags.ts";
import type { CommandHandler } from "./terminal.ts";

/** Prints the names that --include and --exclude match, or what --core-types matches, one to a line. */
const list: CommandHandler = async (inputs, flags, run) => {
  const settings = await resolveSdk(inputs, flags, run.reporter);
  const pkg = await loadPackage({ ...settings, patch: false, share: false }, run);
  if (flags.coreTypes) {
    const coreTypes = reportOf(pkg);
    return {
      exitCode: 0,
      output: coreTypes.map(({ path, type, reason }) => `${path} ${type} (${reason})\n`).join(""),
      data: { coreTypes },
    };
  }
  const resources = pkg.resources
    .flatMap((resource) => {
      const name = selectorOf(resource);
      return name === undefined ? [] : [{ name, token: resource.token, deprecated: resource.deprecated !== undefined }];
    })
    .sort((a, b) => (a.name < b.name ? -1 : 1));
  return { exitCode: 0, output: resources.map(({ name }) => `${name}\n`).join(""), data: { resources } };
};

export default list;
