// Runs Pulumi's own binder and Python generator on our `--lang pulumi-schema`.
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { go } from "./languages/go.ts";
import { pipInstall } from "./languages/python.ts";
import { goToolModule } from "./published.ts";
import { PACKAGE, codegen, fixture, scratch, write } from "./support/paths.ts";
import { type Workspace, buildWorkspace, programSource } from "./workspace.ts";

export async function bindSchemas(...args: string[]): Promise<string> {
  const tool = await goToolModule("bind", "github.com/pulumi/pulumi/pkg/v3/codegen/python@v3.277.0");
  copyFileSync(join(PACKAGE, "tools/bind-schema/main.go"), join(tool, "main.go"));
  return go(tool, "run", ".", ...args);
}

/** The tour, on the published base SDK and on the extension that Pulumi's generator makes from our schema. */
export async function tourOnPulumisGenerator(): Promise<{ workspace: Workspace; sdk: string }> {
  const folder = scratch("schema");
  await codegen(fixture("crds/planter.yaml"), "--lang", "pulumi-schema", "--out", folder);
  const sdk = join(folder, "python");
  await bindSchemas("-python", sdk, join(folder, "pulumi-schema/schema.json"));
  const workspace = await buildWorkspace("python", {}, {});
  await pipInstall(join(workspace.folder, "site"), sdk);
  write(join(workspace.folder, "programs/tour_program.py"), programSource("python", "tour"));
  return { workspace, sdk };
}
