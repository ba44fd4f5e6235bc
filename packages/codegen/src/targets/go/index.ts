import type { Package } from "../../ir/model.ts";
import { registeredResources } from "../shared/analysis.ts";
import type { ModuleContents } from "../shared/naming.ts";
import { publicNames } from "../shared/public-names.ts";
import { renderHeader } from "../shared/source-files.ts";
import { quote } from "../shared/text.ts";
import type { GeneratedFile, Target, TargetContext } from "../target.ts";
import { type GoContext, GoFile } from "./go-file.ts";
import { GoNaming, fieldNames } from "./naming.ts";
import { program, project } from "./program.ts";
import { resourceFile } from "./resource.ts";
import { supportFiles } from "./support.ts";
import { Registrations, enumsFile, typesFile } from "./types.ts";

function* files(pkg: Package, targetContext: TargetContext): Iterable<GeneratedFile> {
  const { settings, templates } = targetContext;
  const context: GoContext = {
    naming: new GoNaming(pkg, settings),
    templates,
    header: renderHeader("go", targetContext, settings.go),
  };
  for (const contents of context.naming.modules.values()) {
    if (contents.module.external) continue;
    const registrations = new Registrations();
    for (const resource of contents.resources) yield resourceFile(context, resource, registrations);
    for (const render of [typesFile, enumsFile]) {
      const file = render(context, contents, registrations);
      if (file) yield file;
    }
    if (registrations.outputs.length > 0) yield initFile(context, contents, registrations);
  }
  yield* supportFiles(context, settings);
}

function initFile(
  context: GoContext,
  { module, resources }: ModuleContents,
  { inputs, outputs }: Registrations,
): GeneratedFile {
  const file = new GoFile(context, module.id);
  const isRoot = module.id === "";
  file.use("pulumi", "wire", ...(isRoot ? ["reflect"] : []));
  const registered = registeredResources(resources).map(({ id, token }) => ({
    token: quote(token),
    name: context.naming.resource(id),
  }));
  file.add("init", { module: quote(module.id), isRoot, inputs, outputs, resources: registered });
  return file.finish("init.go");
}

const target: Target = {
  files,
  names: (pkg, settings) => publicNames(new GoNaming(pkg, settings), fieldNames),
  program,
  project,
};

export default target;
