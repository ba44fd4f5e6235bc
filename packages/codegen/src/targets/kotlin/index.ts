import type { Package } from "../../ir/model.ts";
import { javaFiles } from "../java/index.ts";
import { type Pom, pomView } from "../jvm/maven.ts";
import { JvmNaming } from "../jvm/naming.ts";
import { fitToJvm } from "../jvm/width.ts";
import { usage } from "../shared/analysis.ts";
import { publicConstantNames, publicMemberNames } from "../shared/naming.ts";
import { sourceFiles } from "../shared/source-files.ts";
import type { GeneratedFile, Target, TargetContext } from "../target.ts";
import { argsClass, enumClass, outputClass, resourceClass } from "./classes.ts";
import { type KotlinContext, kotlinMembers } from "./kotlin-file.ts";
import { program, project } from "./program.ts";
import { JVM_CONFIG, RUNTIME, RUNTIME_SOURCES } from "./runtime.ts";

function* under(folder: string, files: Iterable<GeneratedFile>): Iterable<GeneratedFile> {
  for (const { path, text } of files) yield { path: `${folder}/${path}`, text };
}

function* dslFiles(context: KotlinContext): Iterable<GeneratedFile> {
  const { pkg } = context.naming;
  const { inputs, outputs } = usage(pkg);
  for (const resource of pkg.resources) {
    yield resourceClass(context, resource);
    yield argsClass(context, resource);
  }
  for (const type of pkg.types.values()) {
    if (inputs.has(type.id)) yield argsClass(context, type);
    if (outputs.has(type.id)) yield outputClass(context, type);
  }
  for (const type of pkg.enums.values()) yield enumClass(context, type);
}

/** Three artifacts, so that a program with several SDKs has one runtime and one copy of each Java SDK. */
function* files(pkg: Package, context: TargetContext): Iterable<GeneratedFile> {
  const { settings, templates, reporter } = context;
  const naming = new JvmNaming(fitToJvm(pkg, reporter), settings);
  const source = sourceFiles("kotlin", context, settings.kotlin);
  const pom = (path: string, view: Pom): GeneratedFile => ({ path, text: templates("java/pom.xml", pomView(view)) });

  yield* under("java", javaFiles(naming, context));
  yield* under("kotlin", dslFiles({ naming, source }));
  for (const [template, path] of RUNTIME_SOURCES)
    yield source(`runtime/src/main/kotlin/com/pulumi/kotlin/${path}`, template, {});
  yield pom("runtime/pom.xml", RUNTIME);
  yield pom("kotlin/pom.xml", { ...settings.kotlin, kotlin: true, dependencies: [settings.java, RUNTIME] });
  yield pom("pom.xml", {
    ...settings.kotlin,
    artifactId: `${settings.kotlin.artifactId}-build`,
    modules: ["runtime", "java", "kotlin"],
  });
  yield JVM_CONFIG;
}

const target: Target = {
  files,
  names(pkg, settings) {
    const naming = new JvmNaming(fitToJvm(pkg), settings);
    return [
      ...naming.publicNames(),
      ...publicConstantNames(naming.pkg),
      ...publicMemberNames(naming.pkg, kotlinMembers),
    ];
  },
  program,
  project,
};

export default target;
