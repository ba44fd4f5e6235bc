import { compareText, lookUp } from "../../../common/collections.ts";
import { didYouMean } from "../../../diagnostics/suggest.ts";
import { jsonFile } from "../../../languages/shared/files.ts";
import type { Refusal } from "../../../languages/shared/release.ts";
import {
  TYPESCRIPT_VERSION,
  npmRefusals,
  packageHeader,
  packageScripts,
  tsconfig,
} from "../../../languages/typescript/npm.ts";
import type { Package, TypeId } from "../../../model/ir/model.ts";
import type { PublicNames } from "../../../targets/naming/public-names.ts";
import { whyPrivate } from "../../../targets/settings.ts";
import { ofModule, renderHeader, sourceFiles } from "../../../targets/source-files.ts";
import type { SdkPart, Target, TargetContext } from "../../../targets/target.ts";
import { accessors, describe, example } from "./describe.ts";
import { functionViews } from "./functions.ts";
import { packagesOf } from "./packages.ts";
import { renderResource } from "./resource.ts";
import { type Settings, resolveSettings } from "./settings.ts";

const RUNTIMES = {
  cdktf: { cdktf: "^0.21.0", constructs: "^10.4.2" },
  cdktn: { cdktn: "^0.24.0", constructs: ">=10.6.0 <10.8.0" },
} as const;

/** A package for each provider, in a folder of the provider's name. */
function* files(pkg: Package, context: TargetContext<Settings>): Iterable<SdkPart> {
  const { settings, templates, reporter } = context;
  const { runtime } = settings.cdktf;
  const header = renderHeader("cdktf/header", context, settings.cdktf);
  const source = sourceFiles("cdktf/header", context, settings.cdktf);
  const known = [...pkg.modules.values()].flatMap(({ id, group }) => [id, group]);
  for (const name of Object.keys(settings.cdktf.providers).filter((key) => !known.includes(key))) {
    reporter.report(
      "no-match",
      `"cdktf.providers" names "${name}", which the schema does not have${didYouMean(name, known)}`,
    );
  }
  if (settings.cdktf.providerVersion && pkg.modules.size > 1) {
    reporter.report(
      "usage",
      'the schema has several providers, so give each its version under "cdktf.providers" in a config file',
    );
  }

  for (const { module, folder, provider, naming, isNamed } of packagesOf(pkg, settings)) {
    const resources = pkg.resources.filter((resource) => resource.module === module.id);
    for (const resource of resources) {
      const path = `${folder}/src/${lookUp(naming.resources, resource.id).folder}/index.ts`;
      yield ofModule(module.id, () => [
        { path, text: header + renderResource({ pkg, naming, templates, runtime, provider }, resource) },
      ]);
    }
    const modules: { folder: string; namespace: string }[] = resources.map(({ id }) => lookUp(naming.resources, id));
    if (module.functions && naming.functions) {
      const view = { runtime, name: naming.functions, functions: functionViews(module.functions) };
      yield source(`${folder}/src/provider-functions/index.ts`, "cdktf/functions", view);
      modules.push({ folder: "provider-functions", namespace: "providerFunctions" });
    }
    modules.sort((a, b) => compareText(a.folder, b.folder));
    yield source(`${folder}/src/index.ts`, "cdktf/index", { modules });
    yield source(`${folder}/src/lazy-index.ts`, "cdktf/lazy-index", { modules });
    yield source(`${folder}/src/bindings/index.ts`, "cdktf/bindings", { runtime });
    for (const part of ["fields", "hcl", "references"] as const)
      yield source(`${folder}/src/bindings/${part}.ts`, `cdktf/bindings-${part}`, { runtime });
    yield tsconfig(`${folder}/tsconfig.json`, "src", "lib");
    // The reason goes into a shell command, so it holds no text of the schema.
    const reason = whyPrivate({ ...settings, isNamed }, "cdktf.providers.PROVIDER.name");
    yield jsonFile(`${folder}/package.json`, {
      ...packageHeader(
        provider.name,
        `Bindings of the Terraform provider ${provider.source} for ${runtime}.`,
        settings.cdktf,
        settings.author,
        reason,
      ),
      main: "lib/lazy-index.js",
      types: "lib/index.d.ts",
      files: ["lib"],
      scripts: packageScripts(reason, "lib"),
      peerDependencies: RUNTIMES[runtime],
      devDependencies: { typescript: TYPESCRIPT_VERSION },
    });
  }
}

function names(pkg: Package, settings: Settings): PublicNames {
  const [resources, types] = [new Map<TypeId, string>(), new Map<TypeId, string>()];
  for (const { module, naming } of packagesOf(pkg, settings)) {
    for (const { id } of pkg.resources.filter((resource) => resource.module === module.id)) {
      const { namespace, className, structs } = lookUp(naming.resources, id);
      resources.set(id, `${namespace}.${className}`);
      for (const struct of structs)
        types.set(struct.type.id, struct.hasName ? lookUp(naming.structs, struct) : "(too deep for a name)");
    }
  }
  return {
    pkg,
    resource: (id) => lookUp(resources, id),
    type: (id) => types.get(id),
    members: (owner) => new Map([...accessors(owner)].map(([{ wireName }, name]) => [wireName, name])),
  };
}

const refusals = (pkg: Package, settings: Settings): Refusal[] =>
  packagesOf(pkg, settings).flatMap(({ module, provider }) =>
    npmRefusals(provider.name, `cdktf.providers.${module.group}.name`),
  );

const target: Target<Settings> = { resolveSettings, refusals, files, names, describe, example };

export default target;
