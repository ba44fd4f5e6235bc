import type { Package } from "../../ir/model.ts";
import { scalarOf } from "../../ir/scalars.ts";
import { lookUp } from "../../ir/types.ts";
import { javaDependencies, pomView } from "../jvm/maven.ts";
import { JvmNaming } from "../jvm/naming.ts";
import { fitToJvm } from "../jvm/width.ts";
import { usage } from "../shared/analysis.ts";
import { publicConstantNames, publicMemberNames } from "../shared/naming.ts";
import { jsonFile, sourceFiles } from "../shared/source-files.ts";
import { quote } from "../shared/text.ts";
import type { GeneratedFile, Target, TargetContext } from "../target.ts";
import { argsClass, enumClass, outputClass } from "./classes.ts";
import { type JavaContext, JavaFile, javaDoc } from "./java-file.ts";
import { program, project } from "./program.ts";
import { resourceClass } from "./resource.ts";

/** The Maven project of the Java classes, which the Kotlin SDK holds as a module too. */
export function* javaFiles(naming: JvmNaming, targetContext: TargetContext): Iterable<GeneratedFile> {
  const { settings, templates } = targetContext;
  const { pkg } = naming;
  const context: JavaContext = { naming, settings, source: sourceFiles("java", targetContext, settings.java) };
  const { inputs, outputs } = usage(pkg);
  for (const resource of pkg.resources) {
    yield resourceClass(context, resource);
    yield argsClass(context, resource);
  }
  for (const type of pkg.types.values()) {
    if (lookUp(pkg.modules, type.module).external) continue;
    if (inputs.has(type.id)) yield argsClass(context, type);
    if (outputs.has(type.id)) yield outputClass(context, type);
  }
  for (const type of pkg.enums.values()) yield enumClass(context, type);
  yield new JavaFile(context, `${settings.java.package}.internal`, "Wire").finish(context.source, "wire", {});
  yield {
    path: "pom.xml",
    text: templates("java/pom.xml", pomView({ ...settings.java, dependencies: javaDependencies(pkg, settings) })),
  };
  if (pkg.flavor === "base") yield* providerFiles(context);
}

function* providerFiles(context: JavaContext): Iterable<GeneratedFile> {
  const { naming, settings } = context;
  const keys = naming.pkg.config.map((property) => ({
    doc: javaDoc(property, "    "),
    name: property.wireName,
    ...(scalarOf(property.type) === "boolean"
      ? { type: "Boolean", getter: "getBoolean" }
      : { type: "String", getter: "get" }),
  }));
  yield new JavaFile(context, settings.java.package, "Config").finish(context.source, "config", { keys });
  yield new JavaFile(context, settings.java.package, "Utilities").finish(context.source, "utilities", {
    pluginVersion: quote(settings.pluginVersion),
  });
  // The runtime finds the plugins that a program needs by these two files, under `com/*/*`.
  const folder = "src/main/resources/com/pulumi/kubernetes";
  yield jsonFile(`${folder}/plugin.json`, { resource: true, name: "kubernetes", version: settings.pluginVersion });
  yield { path: `${folder}/version.txt`, text: settings.pluginVersion };
}

const target: Target = {
  files: (pkg: Package, context) =>
    javaFiles(new JvmNaming(fitToJvm(pkg, context.reporter), context.settings), context),
  names(pkg, settings) {
    const naming = new JvmNaming(fitToJvm(pkg), settings);
    return [
      ...naming.publicNames(),
      ...publicConstantNames(naming.pkg),
      ...publicMemberNames(naming.pkg, (owner) => naming.javaMembers(owner)),
    ];
  },
  program,
  project,
};

export default target;
