import type { Package } from "../../ir/model.ts";
import { scalarOf } from "../../ir/scalars.ts";
import { classFiles } from "../jvm/classes.ts";
import type { JvmContext } from "../jvm/jvm-file.ts";
import { javaDependencies, pomView, publicationOf } from "../jvm/maven.ts";
import { type JvmNaming, jvmNaming } from "../jvm/naming.ts";
import { type Settings, baseOptions, resolveSettings } from "../jvm/settings.ts";
import { isUntyped } from "../shared/analysis.ts";
import { withJvmBaseTypes } from "../jvm/core-types.ts";
import { hasCharts } from "../shared/charts.ts";
import { publicNames } from "../shared/public-names.ts";
import { jsonFile, sourceFiles } from "../shared/source-files.ts";
import { quote } from "../shared/text.ts";
import type { GeneratedFile, Target, TargetContext } from "../target.ts";
import { argsBaseClass, argsClass, enumClass, outputClass } from "./classes.ts";
import { JavaFile } from "./java-file.ts";
import { describe } from "./describe.ts";
import { program, programRules, project } from "./program.ts";
import { resourceClass } from "./resource.ts";
import { javaDoc } from "./text.ts";

/** The Maven project of the Java classes, which the Kotlin SDK holds as a module too. */
export function* javaFiles(naming: JvmNaming, targetContext: TargetContext<Settings>): Iterable<GeneratedFile> {
  const { settings, templates } = targetContext;
  const { pkg } = naming;
  const context: JvmContext = { naming, source: sourceFiles("java/header", targetContext, settings.java) };
  yield* classFiles(context, { resourceClass, argsClass, outputClass, enumClass, repeatsBase: false }, targetContext);
  const internal = (name: string): JavaFile => JavaFile.declaring(naming, `${settings.java.package}.internal`, name);
  yield internal("Wire").finish(context.source, "java/wire", {});
  yield internal("Outputs").finish(context.source, "java/outputs", {});
  yield internal("Integers").finish(context.source, "java/integers", {});
  if (hasCharts(pkg)) yield internal("Charts").finish(context.source, "java/charts", {});
  for (const resource of pkg.resources.filter(isUntyped)) yield argsBaseClass(context, resource);
  yield {
    path: "pom.xml",
    text: templates(
      "java/pom.xml",
      pomView({ ...settings.java, ...publicationOf(pkg, settings), dependencies: javaDependencies(pkg, settings) }),
    ),
  };
  if (pkg.flavor === "base") yield* providerFiles(context);
}

function* providerFiles(context: JvmContext): Iterable<GeneratedFile> {
  const { naming } = context;
  const { settings } = naming;
  const keys = naming.pkg.config.map((property) => ({
    doc: javaDoc(property, "    "),
    name: property.wireName,
    ...(scalarOf(property.type) === "boolean"
      ? { type: "Boolean", getter: "getBoolean" }
      : { type: "String", getter: "get" }),
  }));
  yield JavaFile.declaring(naming, settings.java.package, "Config").finish(context.source, "java/config", { keys });
  yield JavaFile.declaring(naming, settings.java.package, "Utilities").finish(context.source, "java/utilities", {
    pluginVersion: quote(settings.pluginVersion),
  });
  // The runtime finds the plugins that a program needs by these two files, under `com/*/*`.
  const folder = "src/main/resources/com/pulumi/kubernetes";
  yield jsonFile(`${folder}/plugin.json`, { resource: true, name: "kubernetes", version: settings.pluginVersion });
  yield { path: `${folder}/version.txt`, text: settings.pluginVersion };
}

const target: Target<Settings> = {
  baseOptions,
  resolveSettings,
  adapt: withJvmBaseTypes,
  files: (pkg: Package, context) => javaFiles(jvmNaming(pkg, context.settings, context.reporter), context),
  names(pkg, settings) {
    const naming = jvmNaming(pkg, settings);
    return publicNames(naming, (owner) => naming.javaMembers(owner));
  },
  describe,
  program,
  programRules,
  project,
};

export default target;
